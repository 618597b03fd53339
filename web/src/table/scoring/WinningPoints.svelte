<!-- @component The points that ended the game, with the card or the hand that made them. -->
<script lang="ts">
  import type { DealView } from "../../api/protocol";
  import Card from "../../ui/cards/Card.svelte";
  import CardNames from "../../ui/cards/CardNames.svelte";
  import { fit } from "../../ui/fit";
  import type { GameState } from "../state/gameState.svelte";
  import type { Outcome } from "../text/outcome";

  interface Props {
    gameState: GameState;
    deal: DealView;
    outcome: Outcome;
  }
  const { gameState, deal, outcome }: Props = $props();

  const game = $derived(gameState.snapshot!.game);
  const connected = $derived(gameState.transport.status === "open");

  // A view has no awards, and after a reload there is no event to take the last one from.
  let words = $state("");
  $effect(() => {
    if (!connected || words) return;
    gameState.transport.scoreSheet(game).then(
      ({ deals }) => (words = outcome.winningPoints(deals.at(-1)!.awards.at(-1)!)),
      () => {
        // The cards stand alone until the next reconnect.
      },
    );
  });
</script>

<div class="winning" data-winning-points>
  {#if !deal.show}<Card card={deal.plays.at(-1)?.card ?? deal.starter} />{/if}
  <div class="words">
    <p {@attach fit(words)}>
      {words}
      {#if deal.show}<CardNames cards={[...deal.show.cards, deal.starter!]} />{/if}
    </p>
  </div>
</div>

<style>
  .winning {
    --card-width: 36px;
    --names-wrap: nowrap;
    display: flex;
    gap: 0.7rem;
    align-items: center;
    justify-content: center;
    height: 100%;
    padding-top: 0.3rem;
    border-top: 1px solid var(--ink-soft);
  }
  .winning > :global(.card) {
    flex: none;
  }
  .words {
    display: flex;
    align-items: center;
    min-width: 0;
    height: 100%;
  }
  p {
    max-height: 100%;
    font-size: calc(1rem * var(--fit, 1));
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
</style>
