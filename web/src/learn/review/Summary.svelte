<!-- @component The review at a glance, with the costliest decisions first. -->
<script lang="ts">
  import Button from "../../parts/Button.svelte";
  import { router } from "../../router.svelte";
  import { download } from "../download";
  import Actions from "../parts/Actions.svelte";
  import Columns from "../parts/Columns.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { isSound } from "../words";
  import Chances from "./Chances.svelte";
  import Costly from "./Costly.svelte";
  import EveryChoice from "./EveryChoice.svelte";
  import LuckAndSkill from "./LuckAndSkill.svelte";
  import type { Reading } from "./reading";

  interface Props {
    reading: Reading;
    /** The game's route. */
    source: string;
    /** The page that checks its deal. */
    proof: string | null;
    onsee: (moment: number) => void;
    onswap: () => void;
  }
  const { reading, source, proof, onsee, onswap }: Props = $props();

  const { decisions, costliest, seat, them } = $derived(reading);
  const sound = $derived(decisions.filter(({ grade }) => isSound(grade.chosen.mark)).length);
  const judged = $derived(decisions.filter(({ grade }) => grade.chosen.mark !== "moot").length);
  const dealt = $derived(reading.review.moments.length > 0);
  const whose = (of: 0 | 1) => reading.whose(of).replace(/^Your$/, "your");
</script>

<div class="result slate">
  <div>
    <h2>{reading.headline}</h2>
    {#if decisions.length}
      <p>{sound} of {whose(seat)} {judged} choices were the best, or close to it.</p>
    {:else}
      <p>It ended before there was a choice to make.</p>
    {/if}
  </div>
  {#if dealt}
    <Button tone="gold" big icon="play" onclick={() => onsee(0)}>Step through the game</Button>
  {/if}
</div>

{#if decisions.length}
  <Columns>
    {#snippet left()}
      <Sheet title="{reading.whose(seat)} costliest choices">
        {#each costliest as decision, place (decision.moment)}
          <Costly {reading} {decision} place={place + 1} {onsee} />
        {:else}
          <p>Not one mistake. Master Quincy could hardly have played it better.</p>
        {/each}
      </Sheet>
    {/snippet}
    {#snippet right()}
      <Sheet title="{reading.whose(seat)} chance to win"><Chances {reading} /></Sheet>
      <Sheet title="Luck and skill"><LuckAndSkill {reading} /></Sheet>
    {/snippet}
  </Columns>
  <Sheet title="Every choice"><EveryChoice {reading} {onsee} /></Sheet>
{/if}

<Actions centred>
  <Button onclick={onswap}>See {whose(them)} side</Button>
  {#if proof}<Button onclick={() => router.go(proof)}>Check the deal</Button>{/if}
  <Button onclick={() => download(`${source}/record`)}>Export this game</Button>
</Actions>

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
