<!-- @component Cards written small, as rank and suit sign, for a cream ground. -->
<script lang="ts">
  import Suit from "../../art/cards/Suit.svelte";
  import { suitSign } from "../../art/cards/suits";
  import { me } from "../../player/guest.svelte";
  import { cardNames } from "../words";

  const { cards }: { cards: readonly string[] } = $props();
  const fourColour = $derived(me.settings.four_colour);
</script>

<span class="names" role="img" aria-label={cardNames(cards)}>
  {#each cards as card, place (place)}
    <span class="name" style:color={card[1] ? suitSign(card[1], fourColour).colour : undefined}>
      {card[0] === "T" ? 10 : card[0]}{#if card[1]}<Suit suit={card[1]} {fourColour} />{/if}
    </span>
  {/each}
</span>

<style>
  .names {
    display: inline-flex;
    flex-wrap: var(--names-wrap, wrap);
    column-gap: 0.28em;
    font-weight: 700;
  }
  .name {
    white-space: nowrap;
  }
</style>
