<!-- @component The phrases that a player can send, and Mute and Block. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import type { OnlineTable } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { screen } from "../../../ui/screen.svelte";
  import { online } from "./game.svelte";
  import { PHRASES, type Phrase } from "./phrases";

  const { details, onclose }: { details: OnlineTable; onclose: () => void } = $props();
  const phrases = Object.keys(PHRASES) as Phrase[];
  const low = $derived(screen.shape === "low");

  const attempt = new Attempt();

  async function say(phrase: Phrase): Promise<void> {
    if (await attempt.make({ type: "say", game: details.game, phrase })) onclose();
  }

  function set(type: "mute" | "block", on: boolean): void {
    void attempt.make({ type, guest: online.rival!.id, on });
  }
</script>

<Dialog title="Say something" width={low ? 44 : 26} {onclose}>
  <div class={["phrases", { low }]}>
    {#each phrases as phrase, place (phrase)}
      <Button data-first={place === 0 || undefined} busy={attempt.busy} onclick={() => say(phrase)}>
        {PHRASES[phrase]}
      </Button>
    {/each}
  </div>
  <div class={["quiet", { low }]}>
    <p aria-live="polite">
      {#if attempt.failure}
        <b>{attempt.failure.message}</b>
      {:else if online.blocked}
        {online.opponent} is blocked: no phrases, challenges or rematches.
      {:else if online.muted}
        {online.opponent} is muted, so you will not see their phrases.
      {:else}
        Mute hides their phrases. Block also stops their challenges.
      {/if}
    </p>
    <Button busy={attempt.busy} onclick={() => set("mute", !online.muted)}>
      {online.muted ? "Unmute" : "Mute"}
    </Button>
    <Button
      tone={online.blocked ? "cream" : "red"}
      busy={attempt.busy}
      onclick={() => set("block", !online.blocked)}
    >
      {online.blocked ? "Unblock" : "Block"}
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
  b {
    color: #8f2416;
  }
</style>
