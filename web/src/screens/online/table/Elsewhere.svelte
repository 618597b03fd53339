<!-- @component For a player who is on another screen between the games of a match. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { notices } from "../../../player/notices.svelte";
  import { router } from "../../../ui/router.svelte";
  import { ONLINE } from "../address";
  import { flagTab, nudge } from "../attention";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { dialogs } from "../../../ui/dialog/open.svelte";
  import { earlyTaps } from "../earlyTaps.svelte";
  import { sentence } from "./company";
  import { online } from "./game.svelte";

  const KEPT = "Your seat is kept. Play Online takes you back to your match.";

  const staying = $derived(online.company!.staying);
  const awaited = $derived(
    !online.askedForMore && staying.length > 0 && staying.every(({ rematch }) => rematch),
  );
  let asking = $derived(awaited);
  const taps = earlyTaps(() => asking);

  $effect(() => {
    if (asking) {
      untrack(nudge);
      return flagTab("Next game");
    }
    // A review has its own way back.
    untrack(() => online.reviewing || notices.warn(KEPT));
  });

  function goBack(): void {
    dialogs.close();
    router.go(ONLINE);
  }
</script>

{#if asking}
  <Dialog title="Your match" width={26} onclose={() => taps.ignored || (asking = false)}>
    <p>{sentence(staying, "is", "are")} ready for the next game.</p>
    {#snippet actions()}
      <Button tone="gold" busy={taps.ignored} onclick={goBack}>Back to the table</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    font-size: 1.15rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
