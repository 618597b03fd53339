<!-- @component The oldest challenge to this player, on a card. It comes above any open dialog. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Challenge } from "../../connection/protocol";
  import Button from "../../parts/Button.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import { fit } from "../../parts/fit";
  import { notices } from "../../parts/notices.svelte";
  import { plural } from "../../parts/words";
  import { flagTab, nudge } from "../attention";
  import { secondsLeft } from "../clock";
  import { isolated } from "../names";
  import Card from "./Card.svelte";
  import { lobby } from "./lobby.svelte";

  /** A tap meant for whatever was here before must not answer it. */
  const DEAF_FOR = 500;

  interface Props {
    challenge: Challenge;
    heardAt: number;
    /** How many more are waiting behind it. */
    more: number;
  }
  const { challenge, heardAt, more }: Props = $props();

  const headline = $derived(`${isolated(challenge.name)} challenges you!`);
  const left = $derived(secondsLeft(challenge.seconds, heardAt));
  const time = $derived(
    more ? `${left}\u00a0s left, and ${more} more waiting` : `${plural(left, "second")} to answer`,
  );

  let overDialog = $state(!!document.querySelector("dialog[open]"));
  let deaf = $state(true);
  $effect(() =>
    untrack(() => {
      nudge();
      notices.announce(`${headline} Accept or decline.`);
      const timer = setTimeout(() => (deaf = false), DEAF_FOR);
      return () => clearTimeout(timer);
    }),
  );
  $effect(() => flagTab(headline));
</script>

{#snippet answers()}
  <Button tone="gold" busy={deaf} onclick={() => lobby.send("accept", challenge.id)}>Accept</Button>
  <Button busy={deaf} onclick={() => lobby.send("decline", challenge.id)}>Decline</Button>
  <Button busy={deaf} onclick={() => lobby.block(challenge)}>Block</Button>
{/snippet}

{#if overDialog}
  <Dialog title="A challenge" width={26} onclose={() => (overDialog = false)} actions={answers}>
    <p class="said"><b>{headline}</b><br />{time}</p>
  </Dialog>
{:else}
  <Card seed={challenge.id} urgent actions={answers}>
    <h2 {@attach fit(headline)}>{headline}</h2>
    <p>{time}</p>
  </Card>
{/if}

<style>
  .said {
    font-size: 1.15rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
