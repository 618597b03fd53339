<!-- @component Every point of this hand so far, and of the earlier hands. -->
<script lang="ts">
  import type { SheetDeal } from "../../api/protocol";
  import PegMark from "../../ui/cards/PegMark.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import type { GameState } from "../state/gameState.svelte";
  import { other } from "../state/steps";
  import { Narrator } from "../text/narration";
  import ScoresDeal from "./ScoresDeal.svelte";

  interface Props {
    gameState: GameState;
    opponent: string;
    onclose: () => void;
  }
  const { gameState, opponent, onclose }: Props = $props();

  const narrator = $derived(new Narrator(gameState.view!, opponent, gameState.variant));
  const { scores, seat } = $derived(narrator.view);
  const number = $derived(gameState.view!.deal?.number ?? 0);
  const awards = $derived(gameState.view!.deal?.awards ?? 0);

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
    <span><PegMark mine /> You <b>{scores[seat]}</b></span>
    <span><PegMark mine={false} /> {opponent} <b>{scores[other(seat)]}</b></span>
  </p>
  {#await load(number, awards)}
    <p>Fetching the score sheet…</p>
  {:then deals}
    {#each deals as deal (deal.number)}
      <ScoresDeal {deal} {narrator} current={deal.number === number} />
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
  b {
    color: #fff;
    font-size: 1.2rem;
    font-weight: 800;
  }
</style>
