<!-- @component A row of cards to pick from. -->
<script lang="ts">
  import TaggedCard from "../../ui/grades/TaggedCard.svelte";
  import { tagsOf } from "../../ui/grades/tags";

  interface Props {
    label: string;
    cards: readonly string[];
    picked: readonly string[];
    /** Those that can be picked. */
    open?: readonly string[];
    /** The ones to send to the crib, or the one to lay. */
    best?: readonly string[];
    starter?: string;
    onpick: (card: string) => void;
  }
  const { label, cards, picked, open = cards, best = [], starter, onpick }: Props = $props();

  const compared = $derived({ chosen: best.length ? picked : [], best });

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const to = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    (to as HTMLElement | null | undefined)?.focus();
  }

  /** New cards take the focus that went with the last ones' buttons. */
  function begin(row: HTMLElement): void {
    if (document.activeElement === document.body) row.querySelector("button")?.focus();
  }
</script>

<div class="box">
  <div
    class={["row", { graded: best.length }]}
    {@attach begin}
    role="group"
    aria-label={label}
    style:--gaps={Math.max(cards.length - 1, 1)}
  >
    {#each cards as card (card)}
      {const shut = $derived(!open.includes(card))}
      <button
        type="button"
        class={{ dim: shut && open.length, starter: card === starter }}
        aria-pressed={picked.includes(card)}
        aria-disabled={shut || undefined}
        onclick={() => shut || onpick(card)}
        onkeydown={step}
      >
        <TaggedCard {card} tags={tagsOf(card, compared)} below />
        {#if card === starter}<span class="caption">Starter</span>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .box {
    container-type: inline-size;
  }
  .row {
    --card-width: min(6.4rem, 23cqw, 19dvh);
    --room: calc((100cqw - var(--card-width) - 1rem) / var(--gaps));
    --step: max(44px, min(var(--card-width) * 1.08, var(--room)));
    display: flex;
    justify-content: center;
    padding: 1rem 0 2.2rem;
  }
  /* No card is lifted any more, and the tags need the room. */
  .graded {
    padding: 0.3rem 0 2.9rem;
  }
  button {
    position: relative;
    border-radius: 0.4rem;
    transition: translate 100ms;
  }
  button + button {
    margin-left: calc(var(--step) - var(--card-width));
  }
  /* The starter stands clear of the hand. */
  .row:has(.starter) {
    --room: calc((100cqw - 2 * var(--card-width) - 1.4rem) / (var(--gaps) - 1));
    padding-bottom: 1.45rem;
  }
  .starter {
    margin-left: min(1.6rem, 4cqw);
  }
  .row:not(.graded) [aria-pressed="true"] {
    --card-shadow: 0 0 0 3px var(--gold-light), 0 4px 8px #0008;
    translate: 0 -0.85rem;
  }
  button[aria-disabled] {
    cursor: default;
  }
  .dim {
    filter: brightness(0.72);
  }
  .caption {
    position: absolute;
    top: calc(100% + 0.25rem);
    left: 0;
    width: 100%;
    font-size: 0.9rem;
    font-weight: 800;
    line-height: 1.25;
  }
</style>
