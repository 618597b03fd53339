<!-- @component One card, `--card-width` wide. Without `card` it lies face down. -->
<script lang="ts">
  import CardBack from "../art/cards/CardBack.svelte";
  import CardFace from "../art/cards/CardFace.svelte";
  import { me } from "../connection/guest.svelte";
  import { cardName } from "./words";

  interface Props {
    card?: string | null;
    /** Cards with the same id travel from one place to the next: see table/travel.ts. */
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
  {#if card}<CardFace {card} fourColour={me.settings.four_colour} />{:else}<CardBack />{/if}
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
  }
  /* The back, glimpsed as a card turns over. */
  .card::after {
    content: "";
    position: absolute;
    inset: 0;
    border: calc(var(--card-width, 4rem) * 0.05) solid var(--card);
    border-radius: inherit;
    background: radial-gradient(circle, #bcd6cb 29%, #e9bd5c 30% 36%, #96291d 37%);
    opacity: 0;
  }
</style>
