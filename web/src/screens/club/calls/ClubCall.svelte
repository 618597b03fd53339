<!-- @component Calls a player who is on another screen to their club game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Attempt } from "../../../api/attempt.svelte";
  import { inbox } from "../../../player/inbox.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { dialogs } from "../../../ui/dialog/open.svelte";
  import { isolated } from "../../../ui/names";
  import Failure from "../../../ui/page/Failure.svelte";
  import { router } from "../../../ui/router.svelte";
  import { ONLINE } from "../../online/address";
  import { flagTab, nudge } from "../../online/attention";
  import { earlyTaps } from "../../online/earlyTaps.svelte";
  import { online } from "../../online/table/game.svelte";
  import { answerCall } from "./answer";

  const club = $derived(inbox.contents.clubs.find(({ call }) => call && !call.is_answered));
  const key = $derived(club ? `${club.id} ${club.call!.game}` : "");
  /** The club's own screen and its tables say so themselves, and a television has no player. */
  const isToldHere = $derived(
    [`/club/${club?.id}`, `/club/${club?.id}/display`].includes(router.path) ||
      (router.path === ONLINE && !!online.game && (!online.decided || !!online.details?.club)),
  );
  let asking = $derived(!!key);
  const shown = $derived(asking && !isToldHere);
  const attempt = new Attempt();
  const taps = earlyTaps(() => shown);

  $effect(() => {
    if (!shown) return;
    untrack(nudge);
    return flagTab("Your game");
  });
</script>

{#if shown && club}
  <Dialog title="Your club game" width={26} onclose={() => taps.ignored || (asking = false)}>
    <p>
      Your game with {isolated(club.call!.opponent)} is ready. Please sit down within three minutes.
    </p>
    <Failure {attempt} />
    {#snippet actions()}
      <Button
        tone="gold"
        busy={taps.ignored || attempt.busy}
        onclick={() => (dialogs.close(), attempt.make(() => answerCall(club)))}
      >
        Sit down
      </Button>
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
