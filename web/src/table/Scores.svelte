<!-- @component Every point of this hand so far, and of the earlier hands. -->
<script lang="ts">
  import { request } from "../connection/http";
  import type { ScoreSheet, SheetDeal } from "../connection/protocol";
  import Dialog from "../parts/Dialog.svelte";
  import ScoresDeal from "./ScoresDeal.svelte";
  import type { Sitting } from "./sitting.svelte";
  import { Teller } from "./telling";

  interface Props {
    sitting: Sitting;
    opponent: string;
    onclose: () => void;
  }
  const { sitting, opponent, onclose }: Props = $props();

  const teller = $derived(new Teller(sitting.view!, opponent));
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
