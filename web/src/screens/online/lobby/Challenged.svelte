<!-- @component The oldest challenge to this player, on a card. It comes above any open dialog. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Challenge } from "../../../api/protocol";
  import { notices } from "../../../player/notices.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { fit } from "../../../ui/fit";
  import { isolated } from "../../../ui/names";
  import { plural } from "../../../ui/words";
  import { flagTab, nudge } from "../attention";
  import { secondsLeft } from "../clock";
  import { lobby } from "./lobby.svelte";
  import VisitorCard from "./VisitorCard.svelte";

  /** A tap meant for whatever was here before must not answer it. */
  const IGNORE_TAPS_FOR = 500;

  interface Props {
    challenge: Challenge;
    receivedAt: number;
    /** How many more are waiting behind it. */
    more: number;
  }
  const { challenge, receivedAt, more }: Props = $props();

  const headline = $derived(`${isolated(challenge.name)} challenges you!`);
  const left = $derived(secondsLeft(challenge.seconds, receivedAt));
  const time = $derived(
    more ? `${left}\u00a0s left, and ${more} more waiting` : `${plural(left, "second")} to answer`,
  );

  let overDialog = $state(!!document.querySelector("dialog[open]"));
  let ignoringTaps = $state(true);
  $effect(() =>
    untrack(() => {
      nudge();
      notices.announce(`${headline} Accept or decline.`);
      const timer = setTimeout(() => (ignoringTaps = false), IGNORE_TAPS_FOR);
      return () => clearTimeout(timer);
    }),
  );
  $effect(() => flagTab(headline));
</script>

{#snippet answers()}
  <Button tone="gold" busy={ignoringTaps} onclick={() => lobby.send("accept", challenge.id)}>
    Accept
  </Button>
  <Button busy={ignoringTaps} onclick={() => lobby.send("decline", challenge.id)}>Decline</Button>
  <Button busy={ignoringTaps} onclick={() => lobby.block(challenge)}>Block</Button>
{/snippet}

{#if overDialog}
  <Dialog title="A challenge" width={26} onclose={() => (overDialog = false)} actions={answers}>
    <p class="said"><b>{headline}</b><br />{time}</p>
  </Dialog>
{:else}
  <VisitorCard seed={challenge.id} urgent actions={answers}>
    <h2 {@attach fit(headline)}>{headline}</h2>
    <p>{time}</p>
  </VisitorCard>
{/if}

<style>
  .said {
    font-size: 1.15rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
