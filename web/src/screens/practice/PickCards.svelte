<!-- @component A row of cards to pick from. -->
<script lang="ts">
  import Card from "../../ui/cards/Card.svelte";
  import { cardName } from "../../ui/words";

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

  function tagOf(card: string): string {
    if (card === starter) return "Starter";
    const throwing = best.length > 1;
    if (best.includes(card)) return throwing ? "Best throw" : "Best card";
    return best.length && picked.includes(card) ? `You ${throwing ? "threw" : "laid"}` : "";
  }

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
    class="row"
    {@attach begin}
    role="group"
    aria-label={label}
    style:--gaps={Math.max(cards.length - 1, 1)}
  >
    {#each cards as card (card)}
      {const shut = $derived(!open.includes(card))}
      {const tag = $derived(tagOf(card))}
      <button
        type="button"
        class={{
          dim: shut && open.length,
          best: best.includes(card),
          yours: tag.startsWith("You"),
          starter: card === starter,
        }}
        aria-label={tag ? `${cardName(card)}, ${tag.toLowerCase()}` : cardName(card)}
        aria-pressed={picked.includes(card)}
        aria-disabled={shut || undefined}
        data-tag={tag}
        onclick={() => shut || onpick(card)}
        onkeydown={step}
      >
        <Card {card} label="" />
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
  button[aria-pressed="true"] {
    --card-shadow: 0 0 0 3px var(--gold-light), 0 4px 8px #0008;
    translate: 0 -0.85rem;
  }
  button[aria-disabled] {
    cursor: default;
  }
  .dim {
    filter: brightness(0.72);
  }
  button:is(.best, .yours, .starter)::after {
    content: attr(data-tag);
    position: absolute;
    top: calc(100% + 0.25rem);
    left: 0;
    width: 100%;
    font-size: 0.9rem;
    font-weight: 800;
    line-height: 1.25;
  }
  button:is(.best, .yours)::after {
    width: calc(min(var(--step), 100%) - 3px);
    font-size: min(0.9rem, var(--step) / 3.8);
    line-height: 1.05;
    /* One word a line. */
    word-spacing: 12em;
  }
  button.best::after {
    color: var(--advised);
  }
  button.best {
    --card-shadow: 0 0 0 3px var(--advised), 0 4px 8px #0008;
  }
  button.yours {
    --card-shadow: 0 4px 8px #0008;
  }
  button[aria-pressed]:is(.best, .yours) {
    translate: none;
  }
</style>
