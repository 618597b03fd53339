<!-- @component The review at a glance, with the costliest decisions first. -->
<script lang="ts">
  import { request, type ApiError } from "../../api/http";
  import Button from "../../ui/controls/Button.svelte";
  import { doubleTap } from "../../ui/doubleTap.svelte";
  import { download } from "../../ui/download";
  import { gameName, isUsual } from "../../ui/games/words";
  import { isSound } from "../../ui/grades/words";
  import Actions from "../../ui/page/Actions.svelte";
  import Columns from "../../ui/page/Columns.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import Warnings from "../../ui/page/Warnings.svelte";
  import { router } from "../../ui/router.svelte";
  import Chances from "./Chances.svelte";
  import Costly from "./Costly.svelte";
  import EveryChoice from "./EveryChoice.svelte";
  import LuckAndSkill from "./LuckAndSkill.svelte";
  import { within, type Perspective } from "./perspective";

  interface Props {
    perspective: Perspective;
    /** The game's route. */
    source: string;
    /** The page that checks its deal. */
    proof: string | null;
    warnings: readonly string[];
    onsee: (moment: number) => void;
    onswap: (seat: number) => void;
  }
  const { perspective, source, proof, warnings, onsee, onswap }: Props = $props();

  const { decisions, costliest, seat, seating, review } = $derived(perspective);
  const sound = $derived(decisions.filter(({ grade }) => isSound(grade.chosen.mark)).length);
  const judged = $derived(decisions.filter(({ grade }) => grade.chosen.mark !== "moot").length);
  const dealt = $derived(review.moments.length > 0);
  const whose = (of: number) => within(perspective.whose(of));
  const game = $derived.by(() => {
    const named = gameName(review.variant);
    const sides = seating.sides.map((side) => within(perspective.sideName(side)));
    if (seating.partner !== undefined) return `${named}: ${sides.join(" against ")}`;
    const scores = seating.sides.map((side, lane) => `${sides[lane]} ${review.scores[side]}`);
    return seating.many ? `${named}: ${scores.join(", ")}` : named;
  });

  let exporting = $state(false);
  let trouble = $state("");

  async function exportGame(): Promise<void> {
    [exporting, trouble] = [true, ""];
    doubleTap.guard("export");
    try {
      const record = JSON.stringify(await request("GET", `${source}/record`));
      const name = `cribbage-${source.split("/").at(-1)}.json`;
      download(new File([record, "\n"], name, { type: "application/json" }));
    } catch (error) {
      trouble = `It was not exported. ${(error as ApiError).message}`;
    }
    exporting = false;
  }
</script>

<div class="result slate">
  <div>
    <h2>{perspective.headline}</h2>
    {#if !isUsual(review.variant)}<p>{game}.</p>{/if}
    {#if perspective.leavers.length}<p>{perspective.leavers.join(" ")}</p>{/if}
    {#if decisions.length}
      <p>{sound} of {whose(seat)} {judged} choices were the best, or close to it.</p>
      {#if review.estimated}<p>With so many cards hidden, the figures are estimates.</p>{/if}
    {:else if perspective.hasLeft(seat)}
      <p>{perspective.name(seat)} made no choices.</p>
    {:else}
      <p>It ended before there was a choice to make.</p>
    {/if}
  </div>
  {#if dealt}
    <Button tone="gold" big icon="play" onclick={() => onsee(0)}>Step through the game</Button>
  {/if}
</div>

{#if warnings.length}<Sheet title="Check this record"><Warnings {warnings} /></Sheet>{/if}

{#if decisions.length}
  <Columns>
    {#snippet left()}
      <Sheet title="{perspective.whose(seat)} costliest choices">
        {#each costliest as decision, place (decision.moment)}
          <Costly {perspective} {decision} place={place + 1} {onsee} />
        {:else}
          <p>Not one mistake. Master Quincy could hardly have played it better.</p>
        {/each}
      </Sheet>
    {/snippet}
    {#snippet right()}
      <Sheet title="{perspective.whose(seat)} chance to win"><Chances {perspective} /></Sheet>
      <Sheet title="Luck and skill"><LuckAndSkill {perspective} /></Sheet>
    {/snippet}
  </Columns>
  <Sheet title="Every choice"><EveryChoice {perspective} {onsee} /></Sheet>
{/if}

<Actions centred>
  {#each seating.others as other, place (place)}
    <Button onclick={() => onswap(other)}>See {whose(other)} side</Button>
  {/each}
  {#if proof}<Button onclick={() => router.go(proof)}>Check the deal</Button>{/if}
  <Button busy={exporting || doubleTap.blocks("export")} onclick={exportGame}>
    Export this game
  </Button>
</Actions>
{#if trouble}
  <Sheet>
    <p class="trouble" role="alert" {@attach (words) => words.scrollIntoView()}>{trouble}</p>
  </Sheet>
{/if}

<style>
  .result {
    --button-text: min(1.15rem, 4.9vw);
    --button-pad: 0.7em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1rem;
    align-items: center;
    justify-content: center;
    padding: 0.7rem 1rem 0.85rem;
    border: 0.3rem solid #a8713c;
    border-radius: 0.55rem;
    box-shadow: var(--raised);
    overflow-wrap: anywhere;
  }
  .result > div {
    flex: 1 1 16rem;
  }
  h2 {
    color: #fff;
    font-size: 1.5rem;
    font-weight: 800;
  }
</style>
