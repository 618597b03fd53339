<!-- @component A lesson's cards: the starter, the pile and the crib, over a hand to pick from. -->
<script lang="ts">
  import type { LessonStep } from "../../api/protocol";
  import { draggable } from "../../table/cards/dragging";
  import Pile from "../../table/cards/Pile.svelte";
  import Spread from "../../table/cards/Spread.svelte";
  import Count from "../../table/scoring/Count.svelte";
  import type { Seating } from "../../table/seating";
  import Card from "../../ui/cards/Card.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import { cardName } from "../../ui/words";
  import type { Tries } from "./tries.svelte";

  interface Props {
    tries: Tries;
    ask: LessonStep["ask"];
    seating: Seating;
    onlay: (card: string) => void;
    oncut: () => void;
  }
  const { tries, ask, seating, onlay, oncut }: Props = $props();
  const { cards, whose, starter, pile, count, crib_holds, dealer } = $derived(tries.step);

  const picking = $derived(ask === "pick" || ask === "throw");

  function choose(card: string): void {
    if (ask === "lay") return onlay(card);
    if (!picking || doubleTap.blocks(card)) return;
    tries.toggle(card);
    doubleTap.guard(card);
  }
</script>

{#snippet button(card: string, label: string, usable: boolean)}
  <button
    type="button"
    class={{ lifted: tries.picked.includes(card), usable }}
    aria-label={label}
    aria-pressed={usable && picking ? tries.picked.includes(card) : undefined}
    aria-disabled={!usable || undefined}
    data-next={usable || undefined}
    onclick={() => usable && choose(card)}
    {@attach draggable(
      () => usable && ask !== "pick",
      () => choose(card),
    )}
  >
    <Card {card} id="1-{card}" from="seat-1" label="" />
  </button>
{/snippet}

<div class="cards">
  <div class="middle">
    {#if starter}
      <div class="spot">
        {@render button(starter, `Starter: ${cardName(starter)}`, ask === "pick")}
        <span aria-hidden="true">Starter</span>
      </div>
    {:else if ask === "cut"}
      <div class="spot">
        <button type="button" aria-label="Deck" onclick={oncut}><Card /></button>
        <span aria-hidden="true">Deck</span>
      </div>
    {/if}
    {#if count !== null && (pile.length || !crib_holds)}
      <div class="pile"><Pile deal={{ number: 1, pile }} {seating} /></div>
      {#if pile.length}<Count {count} />{/if}
    {:else if crib_holds}
      <div class="spot"><Card /><span>{dealer ? "Quincy’s" : "Your"} crib</span></div>
    {/if}
    {#if count === null && starter}<p aria-hidden="true">{whose} ↓</p>{/if}
  </div>
  <Spread
    count={cards.length}
    room={4}
    steps={[0.56, 1.08]}
    height={1.58}
    role="group"
    aria-label={whose}
    data-hand
    align="end"
  >
    {#each cards as card (card)}{@render button(
        card,
        cardName(card),
        picking || ask === "lay",
      )}{/each}
  </Spread>
</div>

<style>
  .cards {
    display: grid;
    grid-template: minmax(0, 1fr) minmax(0, 1fr) / 100%;
  }
  .middle {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    container-type: size;
  }
  .middle > :global(*) {
    --card-width: max(44px, min(6rem, (100cqh - 1.4rem) / 1.4, 22cqw));
    --counter: min(4.4rem, 75cqh, 20cqw);
  }
  .spot {
    display: grid;
    justify-items: center;
    font-size: 0.9rem;
    font-weight: 700;
    line-height: 1.25;
  }
  .pile {
    flex: 1;
    min-width: 0;
    height: 100%;
  }
  p {
    align-self: end;
    margin-left: 1rem;
    font-weight: 800;
  }
  button {
    position: relative;
    border-radius: calc(var(--card-width) * 0.08);
    cursor: default;
    transition: translate 110ms ease-out;
  }
  .usable {
    cursor: pointer;
    touch-action: pinch-zoom;
  }
  .lifted {
    --card-shadow: 0 0 0 3px var(--gold), 0 0.4rem 0.7rem #0008;
    translate: 0 -10%;
  }
</style>
