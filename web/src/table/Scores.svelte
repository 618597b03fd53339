<!-- @component Every point of this hand so far, and of the earlier hands. -->
<script lang="ts">
  import { request } from "../connection/http";
  import type { ScoreSheet, SheetDeal } from "../connection/protocol";
  import Dialog from "../parts/Dialog.svelte";
  import PegMark from "../parts/PegMark.svelte";
  import ScoresDeal from "./ScoresDeal.svelte";
  import type { Sitting } from "./sitting.svelte";
  import { other } from "./steps";
  import { Teller } from "./telling";

  interface Props {
    sitting: Sitting;
    opponent: string;
    onclose: () => void;
  }
  const { sitting, opponent, onclose }: Props = $props();

  const teller = $derived(new Teller(sitting.view!, opponent));
  const { scores, seat } = $derived(teller.view);
  const number = $derived(sitting.view!.deal?.number ?? 0);
  const awards = $derived(sitting.view!.deal?.awards ?? 0);

  /** The server may be ahead of the screen, so the sheet is cut off at what has been shown. */
  async function load(number: number, awards: number): Promise<SheetDeal[]> {
    const { deals } = await request<ScoreSheet>("GET", `/games/${sitting.game!.game}/scores`);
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
      <ScoresDeal {deal} {teller} current={deal.number === number} />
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
