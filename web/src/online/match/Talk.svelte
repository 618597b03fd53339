<!-- @component The phrases that a player can send, and Mute and Block. -->
<script lang="ts">
  import type { Match } from "../../connection/protocol";
  import { socket } from "../../connection/socket.svelte";
  import Button from "../../parts/Button.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import { screen } from "../../parts/screen.svelte";
  import { shun } from "../shun";
  import { match } from "./match.svelte";
  import { PHRASES, type Phrase } from "./phrases";

  const { facts, onclose }: { facts: Match; onclose: () => void } = $props();
  const phrases = Object.keys(PHRASES) as Phrase[];
  const low = $derived(screen.shape === "low");

  function say(phrase: Phrase): void {
    socket.send({ type: "say", game: facts.game, phrase });
    onclose();
  }
</script>

<Dialog title="Say something" width={low ? 44 : 26} {onclose}>
  <div class={["phrases", { low }]}>
    {#each phrases as phrase, place (phrase)}
      <Button data-first={place === 0 || undefined} onclick={() => say(phrase)}>
        {PHRASES[phrase]}
      </Button>
    {/each}
  </div>
  <p aria-live="polite">
    {#if match.blocked}
      {match.opponent} is blocked: no phrases, challenges or rematches.
    {:else if match.muted}
      {match.opponent} is muted, so you will not see their phrases.
    {:else}
      Mute hides their phrases. Block also stops their challenges.
    {/if}
  </p>
  {#snippet actions()}
    <Button onclick={() => shun("mute", facts.opponent.id, !match.muted)}>
      {match.muted ? "Unmute" : "Mute"}
    </Button>
    <Button onclick={() => shun("block", facts.opponent.id, !match.blocked)}>
      {match.blocked ? "Unblock" : "Block"}
    </Button>
  {/snippet}
</Dialog>

<style>
  .phrases {
    --button-pad: 0.2em;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.65rem 0.55rem;
  }
  .low {
    grid-template-columns: repeat(4, 1fr);
  }
  p {
    min-height: 2.7em;
    margin-top: 0.9rem;
    color: var(--ink-soft);
    font-size: 0.95rem;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .low + p {
    min-height: 0;
  }
</style>
