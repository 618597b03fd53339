<!-- @component The phrases that a player can send, and Mute and Block for each of the others. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { screen } from "../../../ui/screen.svelte";
  import type { Companion } from "./company";
  import { online } from "./game.svelte";
  import { isBlocked, isMuted, PHRASES, type Phrase } from "./phrases";

  const { game, onclose }: { game: string; onclose: () => void } = $props();
  const phrases = Object.keys(PHRASES) as Phrase[];
  const low = $derived(screen.shape === "low");

  const attempt = new Attempt();

  async function say(phrase: Phrase): Promise<void> {
    if (await attempt.make({ type: "say", game, phrase })) onclose();
  }

  const { isTwo, people } = $derived(online.company!);
  const about = $derived.by(() => {
    const [first] = people;
    if (isTwo && isBlocked(first))
      return `${first.called} is blocked: no phrases, challenges or rematches.`;
    if (isTwo && isMuted(first))
      return `${first.called} is muted, so you will not see their phrases.`;
    return "Mute hides their phrases. Block also stops their challenges.";
  });
</script>

{#snippet toggle(type: "mute" | "block", { id, called }: Companion, is: boolean, verb: string)}
  <Button
    tone={type === "block" && !is ? "red" : "cream"}
    aria-label={isTwo ? undefined : `${verb} ${called}`}
    busy={attempt.busy}
    onclick={() => attempt.make({ type, guest: id, on: !is })}
  >
    {verb}
  </Button>
{/snippet}

<Dialog title="Say something" width={low ? 44 : 26} {onclose}>
  <div class={["phrases", { low }]}>
    {#each phrases as phrase, place (phrase)}
      <Button data-first={place === 0 || undefined} busy={attempt.busy} onclick={() => say(phrase)}>
        {PHRASES[phrase]}
      </Button>
    {/each}
  </div>
  <div class={["quiet", { low, several: !isTwo }]}>
    <p aria-live="polite">
      {#if attempt.failure}<b>{attempt.failure.message}</b>{:else}{about}{/if}
    </p>
    {#each people as person (person.id)}
      {const [muted, blocked] = $derived([isMuted(person), isBlocked(person)])}
      {#if !isTwo}<bdi>{person.called}</bdi>{/if}
      {@render toggle("mute", person, muted, muted ? "Unmute" : "Mute")}
      {@render toggle("block", person, blocked, blocked ? "Unblock" : "Block")}
    {/each}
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
  .quiet:not(.low, .several) > :global(button:first-of-type) {
    grid-column: 2;
  }
  .quiet:is(.low, .several) {
    grid-template-columns: minmax(0, 1fr) 5.4rem 5.4rem;
  }
  bdi {
    font-weight: 800;
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .several.low p {
    grid-column: 1 / -1;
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
  b {
    color: #8f2416;
  }
</style>
