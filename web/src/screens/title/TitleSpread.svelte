<!-- @component A perfect hand and the deck, lying either side of the title screen's buttons. -->
<script lang="ts">
  import Card from "../../ui/cards/Card.svelte";

  const PERFECT = ["5S", "5H", "5C", "5D", "JS"];
</script>

<div class="fan left" aria-hidden="true">
  {#each PERFECT as card, place (card)}
    <div style:rotate="{place * 15 - 38}deg"><Card {card} label="" /></div>
  {/each}
</div>
<div class="fan right" aria-hidden="true">
  {#each [-9, 0, 9, 18] as turn (turn)}<div style:rotate="{turn}deg"><Card /></div>{/each}
</div>

<style>
  .fan {
    --card-width: min(5.8rem, 8vw);
    position: absolute;
    top: 28%;
    width: var(--card-width);
  }
  .left {
    left: calc(25% - 8.2rem);
  }
  .right {
    right: calc(25% - 8rem);
  }
  .fan div {
    position: absolute;
    transform-origin: 40% 135%;
  }
</style>
