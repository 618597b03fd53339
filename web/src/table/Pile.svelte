<!--
@component
The cards of the current count. Each lies nearer to whoever laid it, with a tab in their colour.
-->
<script lang="ts">
  import type { DealView } from "../connection/protocol";
  import Card from "../parts/Card.svelte";
  import { cardName } from "../parts/words";
  import Spread from "./Spread.svelte";
  import type { Seat } from "./steps";

  interface Props {
    deal: DealView;
    seat: Seat;
    opponent: string;
    turnedDown?: boolean;
    /** The cards that have just scored. */
    scoring?: readonly string[];
  }
  const { deal, seat, opponent, turnedDown = false, scoring = [] }: Props = $props();
  const letters = $derived([...opponent]);
</script>

<Spread
  count={deal.pile.length}
  room={4}
  steps={[0.42, 0.86]}
  height={1.92}
  role="group"
  aria-label="Cards laid"
>
  {#each deal.pile as { card, seat: layer } (card)}
    {const mine = $derived(layer === seat)}
    <div class={["laid", { mine, turnedDown, scoring: scoring.includes(card) }]}>
      <div class="tab" aria-hidden="true">
        <span class="whole">{mine ? "You" : letters.length > 6 ? letters[0] : opponent}</span>
        <span class="brief">{mine ? "You" : letters[0]}</span>
      </div>
      <Card
        card={turnedDown ? null : card}
        id="{deal.number}-{card}"
        from={mine ? "hand" : "opponent"}
        label="{cardName(card)}, laid by {mine ? 'you' : opponent}"
      />
    </div>
  {/each}
</Spread>

<style>
  .laid {
    --tab: calc(var(--card-width) * 0.26);
    position: relative;
    margin-bottom: calc(var(--card-width) * 0.04);
  }
  .mine {
    margin-top: calc(var(--card-width) * 0.04);
    margin-bottom: 0;
  }
  .scoring {
    --card-shadow: 0 0 0 3px var(--gold-light), 0 0 0.8rem var(--gold-light);
  }
  .tab {
    position: absolute;
    bottom: calc(100% - var(--tab));
    left: 0;
    display: grid;
    place-items: start center;
    width: calc(var(--step) - 2px);
    height: calc(var(--tab) * 2);
    border-radius: 0.35rem;
    color: #fff;
    background: #b8301e;
    box-shadow: 0 0 0 1px #fff7;
    font-size: calc(var(--tab) * 0.72);
    font-weight: 800;
    line-height: var(--tab);
    container-type: inline-size;
    animation: land 420ms steps(1, end);
  }
  .mine .tab {
    top: calc(100% - var(--tab));
    place-items: end center;
    background: #1c5fbf;
  }
  .turnedDown .tab,
  .brief {
    display: none;
  }
  @container (max-width: 4.1em) {
    .whole {
      display: none;
    }
    .brief {
      display: block;
    }
  }
  @keyframes land {
    from {
      visibility: hidden;
    }
  }
</style>
