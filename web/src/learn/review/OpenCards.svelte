<!-- @component Both hands, the crib, the starter and the pile at one moment. -->
<script lang="ts">
  import Card from "../../parts/Card.svelte";
  import PegMark from "../../parts/PegMark.svelte";
  import { screen } from "../../parts/screen.svelte";
  import Spread from "../../table/Spread.svelte";
  import type { Seat } from "../../table/steps";
  import { isSound } from "../words";
  import type { Reading } from "./reading";

  const { reading, at }: { reading: Reading; at: number } = $props();

  const moment = $derived(reading.review.moments[at]);
  const grade = $derived(reading.decisionAt(at)?.grade);
  const better = $derived(grade && !isSound(grade.chosen.mark) ? grade.best.cards : []);
  // A discard is shown while it is still in the hand, beside the cards that might have gone.
  const { hands, crib } = $derived(reading.review.moments[at - +(moment.what === "discard")]);
  const pile = $derived(moment.pile.map(({ card }) => card));
  const layer = (card: string) => moment.pile.find((laid) => laid.card === card)?.seat;
  const hand = (seat: Seat) => `${reading.whose(seat)} hand`;
</script>

{#snippet place(area: string, name: string, cards: readonly string[], room: number)}
  <div class="place {area}" role="group" aria-label={name}>
    <p aria-hidden="true">{name}</p>
    <div class="cards">
      <Spread count={cards.length} {room} steps={[0.42, 0.8]} height={1.56} align="end">
        {#each cards as card (card)}
          <div class={{ now: moment.cards.includes(card), better: better.includes(card) }}>
            <Card {card} />
            {#if area === "pile"}<i><PegMark mine={layer(card) === reading.seat} /></i>{/if}
          </div>
        {/each}
      </Spread>
    </div>
  </div>
{/snippet}

<div class="open {screen.shape}">
  {@render place("theirs", hand(reading.them), hands[reading.them], 6)}
  {@render place("crib", `${reading.whose(moment.dealer)} crib`, crib, 4)}
  {#if pile.length}{@render place("pile", `Count ${moment.count}`, pile, 4)}{/if}
  {@render place("mine", hand(reading.seat), hands[reading.seat], 6)}
  {@render place("starter", "Starter", moment.starter ? [moment.starter] : [], 1)}
</div>

<style>
  .open {
    display: grid;
    grid-template: "theirs crib" 1fr "pile pile" 1fr "mine starter" 1fr / 3fr 2fr;
    gap: 0.2rem 0.6rem;
    min-height: 0;
  }
  .place {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    min-width: 0;
    min-height: 0;
  }
  p {
    overflow: hidden;
    color: #fff;
    font-size: 0.88rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    text-overflow: ellipsis;
    text-shadow: 0 1px 2px #000a;
    white-space: nowrap;
  }
  .theirs {
    grid-area: theirs;
  }
  .crib {
    grid-area: crib;
  }
  .pile {
    grid-area: pile;
  }
  .mine {
    grid-area: mine;
  }
  .starter {
    grid-area: starter;
  }
  /* Upright, there is height for only two rows. */
  .tall {
    grid-template: "theirs crib starter" 1fr "mine pile pile" 1fr / 5fr 3.4fr 1.9fr;
    gap: 0.3rem 0.4rem;
  }
  .cards div {
    position: relative;
  }
  .now {
    --card-shadow: 0 0 0 2px var(--gold-light), 0 2px 6px #0009;
    translate: 0 calc(var(--card-width) * -0.13);
  }
  .better::after,
  i {
    position: absolute;
    bottom: 5%;
    left: 3%;
    width: calc(var(--card-width) * 0.38);
    border-radius: 50%;
    font-size: calc(var(--card-width) * 0.34);
    line-height: calc(var(--card-width) * 0.38);
    text-align: center;
  }
  .better::after {
    content: "";
    height: calc(var(--card-width) * 0.38);
    border-radius: 0;
    background: var(--green);
    clip-path: var(--star);
  }
</style>
