<!-- @component One card, `--card-width` wide. Without `card` it lies face down. -->
<script lang="ts">
  import CardFace from "../../art/cards/CardFace.svelte";
  import { me } from "../../player/guest.svelte";
  import { cardName } from "../words";

  interface Props {
    card?: string | null;
    /** Cards with the same id travel from one place to the next: see table/cards/animation.ts. */
    id?: string;
    /** The spot that it comes from when it first appears. */
    from?: string;
    /** How many other cards set off before it. */
    order?: number;
    /** For screen readers, in place of the card's name. Empty hides it from them. */
    label?: string;
  }
  const { card, id, from, order, label = card ? cardName(card) : "" }: Props = $props();
</script>

<span
  class="card"
  role={label ? "img" : undefined}
  aria-label={label || undefined}
  data-face={card}
  data-travels={id}
  data-from={from}
  data-order={order}
>
  {#if card}<CardFace {card} fourColour={me.settings.four_colour} />{/if}
</span>

<style>
  .card {
    position: relative;
    display: block;
    flex: none;
    width: var(--card-width, 4rem);
    height: calc(var(--card-width, 4rem) * 1.4);
    border-radius: calc(var(--card-width, 4rem) * 0.08);
    box-shadow: var(--card-shadow, -1px 2px 5px #0006);
    /* Otherwise the index is laid out afresh at each size that it travels through. */
    text-rendering: geometricPrecision;
  }
  .card:not([data-face]) {
    background: url("../../art/cards/back.svg") 0 0 / 100% 100%;
  }
  /* It has yet to be dealt: see table/cards/animation.ts. */
  .card:global([data-held]) {
    opacity: 0;
    content-visibility: hidden;
  }
</style>
