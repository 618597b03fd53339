<!-- @component Each side's score, chalked on one slate, in a game for three or four. -->
<script lang="ts">
  import PegMark from "../../ui/cards/PegMark.svelte";
  import { fit } from "../../ui/fit";
  import { screen } from "../../ui/screen.svelte";
  import type { Seating } from "../seating";
  import { SHORT_NAME } from "../text/grammar";
  import Tag from "./Tag.svelte";

  const { seating, scores }: { seating: Seating; scores: readonly number[] } = $props();
  const level = $derived(seating.players.find(({ tag, seed }) => tag && seed === undefined)?.tag);
</script>

<div class="frame">
  <div class="slate" role="group" aria-label="Scoreboard" style:--rows={seating.sides.length}>
    {#each seating.sides as side, lane (side)}
      {const label = $derived(seating.sideLabel(side, SHORT_NAME))}
      <p>
        <PegMark {lane} />
        <span class="unseen">{seating.sideName(side)}</span>
        <span class="name" aria-hidden="true" {@attach fit(label)}>{label}</span>
        {#key scores[side]}<b data-score>{scores[side]}</b>{/key}
      </p>
    {/each}
  </div>
  {#if level && screen.shape === "wide"}<span class="level">
      <Tag kind="plain">{level}</Tag>
    </span>{/if}
</div>

<style>
  .frame {
    position: relative;
    height: 100%;
    border-radius: 0.5rem;
    background: linear-gradient(#c4915a, #8a5a30);
    box-shadow: 0 2px 5px #0008;
    container-type: size;
  }
  .slate {
    --row: calc(86cqh / var(--rows));
    position: absolute;
    inset: max(2px, 2.4cqw);
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: 100%;
    padding: 2cqh 3.5cqw;
    border-radius: 0.32rem;
    box-shadow: inset 0 1px 4px #000;
  }
  p {
    display: flex;
    gap: 0.25em;
    align-items: center;
    font-size: min(var(--row) * 0.7, 13cqw, 1.2rem);
    line-height: 1;
  }
  .name {
    flex: 1;
    min-width: 0;
    font-size: calc(1em * var(--fit, 1));
    font-weight: 700;
    white-space: nowrap;
  }
  b {
    color: #fff;
    font-size: min(var(--row) * 0.95, 26cqw - var(--rows) * 3.5cqw);
    font-weight: 800;
    animation: chalk 450ms ease-out;
  }
  .level {
    position: absolute;
    top: -0.7rem;
    left: -0.2rem;
  }
  @keyframes chalk {
    from {
      scale: 1.35;
    }
  }
</style>
