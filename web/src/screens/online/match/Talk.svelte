<!-- @component The phrases that a player can send, and Mute and Block. -->
<script lang="ts">
  import type { Match } from "../../../api/protocol";
  import { socket } from "../../../api/socket.svelte";
  import { muteOrBlock } from "../../../player/blocking";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { screen } from "../../../ui/screen.svelte";
  import { match } from "./match.svelte";
  import { PHRASES, type Phrase } from "./phrases";

  const { details, onclose }: { details: Match; onclose: () => void } = $props();
  const phrases = Object.keys(PHRASES) as Phrase[];
  const low = $derived(screen.shape === "low");

  function say(phrase: Phrase): void {
    socket.send({ type: "say", game: details.game, phrase });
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
  <div class={["quiet", { low }]}>
    <p aria-live="polite">
      {#if match.blocked}
        {match.opponent} is blocked: no phrases, challenges or rematches.
      {:else if match.muted}
        {match.opponent} is muted, so you will not see their phrases.
      {:else}
        Mute hides their phrases. Block also stops their challenges.
      {/if}
    </p>
    <Button onclick={() => muteOrBlock("mute", details.opponent.id, !match.muted)}>
      {match.muted ? "Unmute" : "Mute"}
    </Button>
    <Button onclick={() => muteOrBlock("block", details.opponent.id, !match.blocked)}>
      {match.blocked ? "Unblock" : "Block"}
    </Button>
  </div>
</Dialog>

<style>
  .phrases {
    --button-pad: 0.2em;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.65rem 0.55rem;
  }
  .phrases.low {
    grid-template-columns: repeat(4, 1fr);
  }
  .quiet {
    --button-text: 0.95rem;
    --button-pad: 0.2em;
    display: grid;
    grid-template-columns: 1fr 5.4rem 5.4rem 1fr;
    gap: 0.5rem;
    align-items: center;
    margin-top: 1rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--rule);
  }
  .quiet:not(.low) > :global(button:first-of-type) {
    grid-column: 2;
  }
  .quiet.low {
    grid-template-columns: 1fr 5.4rem 5.4rem;
  }
  .quiet:not(.low) p {
    grid-column: 1 / -1;
    min-height: 2.7em;
  }
  p {
    color: var(--ink-soft);
    font-size: 0.95rem;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
</style>
