<!-- @component The player's cards. -->
<script lang="ts">
  import type { DealView } from "../../api/protocol";
  import Icon from "../../art/Icon.svelte";
  import Card from "../../ui/cards/Card.svelte";
  import { cardName } from "../../ui/words";
  import type { GameState } from "../state/gameState.svelte";
  import { dealtAfter } from "./animation";
  import { draggable } from "./dragging";
  import Spread from "./Spread.svelte";

  interface Props {
    gameState: GameState;
    deal: DealView;
    /** The cards that a hint suggests. */
    marked: readonly string[];
  }
  const { gameState, deal, marked }: Props = $props();
  const id = $props.id();

  const seats = $derived(deal.holds.length);
  const picking = $derived(gameState.view?.move === "discard");
  const pegging = $derived(gameState.view?.phase === "play");
</script>

<Spread
  count={deal.hand.length}
  room={4}
  steps={[0.56, 1.08]}
  height={1.58}
  role="group"
  aria-label="Your hand"
  data-hand
  align="end"
>
  {#each deal.hand as card, place (`${deal.number}-${card}`)}
    {const fits = $derived(deal.playable.includes(card))}
    {const usable = $derived(gameState.canChoose(card))}
    {const hinted = $derived(marked.includes(card))}
    <button
      type="button"
      class={{ dim: pegging && !fits, due: pegging && usable, hinted, usable }}
      aria-label={cardName(card)}
      aria-pressed={picking ? gameState.picks.cards.includes(card) : undefined}
      aria-disabled={!usable || undefined}
      aria-describedby={hinted ? id : undefined}
      data-next={usable || undefined}
      onclick={() => gameState.choose(card)}
      {@attach draggable(
        () => gameState.canChoose(card),
        () => gameState.drop(card),
      )}
    >
      <Card
        {card}
        id="{deal.number}-{card}"
        from="deck"
        order={dealtAfter(place, seats - 1, seats)}
        label=""
      />
      {#if hinted}<span class="bulb" data-hinted><Icon name="hint" /></span>{/if}
    </button>
  {/each}
</Spread>
<span {id} hidden>Suggested by the hint</span>

<style>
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
  @media (hover: hover) {
    .usable:hover {
      translate: 0 -3%;
    }
  }
  .usable:active {
    translate: 0 -5%;
  }
  button[aria-pressed="true"] {
    --card-shadow: 0 0 0 3px var(--gold), 0 0.4rem 0.7rem #0008;
    translate: 0 -12%;
  }
  button:focus-visible {
    outline-offset: 3px;
    box-shadow: 0 0 0 8px #10231f;
  }
  .due {
    --card-shadow: 0 0 0 3px var(--gold), -1px 2px 5px 3px #0006;
  }
  .hinted:not([aria-pressed="true"]) {
    --card-shadow: 0 0 0 3px var(--advised), -1px 2px 5px 3px #0006;
  }
  .dim::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: #1740395e;
  }
  .bulb {
    position: absolute;
    bottom: 5%;
    left: 5%;
    width: 36%;
    aspect-ratio: 1;
    padding: 4%;
    border: 2px solid var(--ink);
    border-radius: 50%;
    color: var(--ink);
    background: var(--advised);
  }
</style>
