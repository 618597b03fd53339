<!-- @component Every point of this hand so far, and of the earlier hands. -->
<script lang="ts">
  import type { SheetDeal } from "../../api/protocol";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import { Seating, type Player } from "../seating";
  import type { GameState } from "../state/gameState.svelte";
  import { Grammar } from "../text/grammar";
  import BySide from "./BySide.svelte";
  import ScoresDeal from "./ScoresDeal.svelte";

  interface Props {
    gameState: GameState;
    /** By seat, with the player among them. */
    players: readonly Player[];
    onclose: () => void;
  }
  const { gameState, players, onclose }: Props = $props();

  const view = $derived(gameState.view!);
  const seating = $derived(new Seating(players, view.seat, gameState.variant));
  const grammar = $derived(new Grammar(view, seating));
  const number = $derived(view.deal?.number ?? 0);
  const awards = $derived(view.deal?.awards ?? 0);

  /** The server may be ahead of the screen, so the sheet is cut off at what has been shown. */
  async function load(number: number, awards: number): Promise<SheetDeal[]> {
    const { deals } = await gameState.transport.scoreSheet(gameState.snapshot!.game);
    return deals
      .slice(0, number)
      .map((deal) =>
        deal.number < number ? deal : { ...deal, awards: deal.awards.slice(0, awards) },
      )
      .reverse();
  }
</script>

<Dialog title="Scores" width={32} {onclose}>
  <p class="standing slate">
    <span>Game</span>
    <BySide {seating} figures={view.scores} />
  </p>
  {#await load(number, awards)}
    <p>Fetching the score sheet…</p>
  {:then deals}
    {#each deals as deal (deal.number)}
      <ScoresDeal {deal} {grammar} current={deal.number === number} />
    {:else}
      <p>No cards have been dealt yet. Every point will be written down here.</p>
    {/each}
  {:catch error}
    <p role="alert">{error.message}</p>
  {/await}
</Dialog>

<style>
  .standing {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.9rem;
    align-items: baseline;
    margin-bottom: 0.3rem;
    padding: 0.35rem 0.6rem;
    border-radius: 0.4rem;
    font-weight: 600;
  }
  .standing > :first-child {
    margin-right: auto;
  }
  .standing :global(b) {
    color: #fff;
    font-size: 1.2rem;
    font-weight: 800;
  }
</style>
