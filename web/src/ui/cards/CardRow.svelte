<!-- @component A few cards in a row, each `--card-width` wide, with the starter set apart. -->
<script lang="ts">
  import { cardName } from "../words";
  import Card from "./Card.svelte";

  interface Props {
    cards: readonly string[];
    starter?: string | null;
    /** Cards to raise above the rest. */
    lifted?: readonly string[];
  }
  const { cards, starter, lifted = [] }: Props = $props();
</script>

<span class={["row", { lifting: lifted.length }]}>
  {#each cards as card (card)}
    <span class={{ lifted: lifted.includes(card) }}><Card {card} /></span>
  {/each}
  {#if starter}
    <span class={["starter", { lifted: lifted.includes(starter) }]}>
      <Card card={starter} label="starter, {cardName(starter)}" />
    </span>
  {/if}
</span>

<style>
  .row {
    --width: var(--card-width, 4rem);
    --card-shadow: -1px 1px 3px #0004;
    display: inline-flex;
    flex: none;
    vertical-align: middle;
  }
  .lifting {
    padding-top: calc(var(--width) * 0.16);
  }
  .row > span + span {
    margin-left: calc(var(--width) * var(--card-overlap, -0.3));
  }
  .row > .starter {
    margin-left: calc(var(--width) * 0.2);
  }
  .lifted {
    translate: 0 calc(var(--width) * -0.16);
  }
</style>
