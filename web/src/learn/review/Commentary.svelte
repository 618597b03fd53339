<!-- @component What happened at one moment and, if it was a choice, how good a one. -->
<script lang="ts">
  import CardNames from "../../parts/CardNames.svelte";
  import CountLines from "../../parts/CountLines.svelte";
  import Badge from "../parts/Badge.svelte";
  import Choices from "../parts/Choices.svelte";
  import { isFault, percent } from "../words";
  import type { Reading } from "./reading";

  const { reading, at }: { reading: Reading; at: number } = $props();

  const moment = $derived(reading.review.moments[at]);
  const decision = $derived(reading.decisionAt(at));
  const chance = $derived(reading.chanceAt(at));
  const last = $derived(at === reading.review.moments.length - 1);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<section
  class="paper"
  tabindex="0"
  aria-label="What happened"
  data-scrolls
  {@attach (paper) => void (moment && paper.scrollTo(0, 0))}
>
  <p class="where">
    <span>Deal {moment.deal}</span>
    {#if chance !== null}<span>{reading.whose(reading.seat)} chance {percent(chance, 0)}</span>{/if}
  </p>
  <div class="said" aria-live="polite" aria-atomic="true">
    <p class="told">
      {reading.told(moment)}
      {#if decision}<Badge mark={decision.grade.chosen.mark} />{/if}
      {#if last}{reading.headline}.{/if}
    </p>
    {#if decision && isFault(decision.grade.chosen.mark)}
      <p>
        <span class="star"></span> Better was <CardNames cards={decision.grade.best.cards} />.
        {#if decision.seat === reading.seat}{decision.grade.why}{/if}
      </p>
    {:else if decision?.grade.why && decision.seat === reading.seat}
      <p>No mistake. {decision.grade.why}</p>
    {:else if !decision && moment.what === "play"}
      <p>There was no other choice.</p>
    {/if}
  </div>
  {#if decision}
    <Choices
      grade={decision.grade}
      whose={decision.seat === reading.own ? "Your" : "Their"}
      by={decision.aided ? "with help" : "chosen"}
    />
  {:else if moment.what === "hand" || moment.what === "crib"}
    <CountLines lines={moment.lines} />
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3rem;
    align-content: start;
    padding: 0.45rem 0.7rem 0.6rem;
    overflow-y: auto;
    border-radius: 0.5rem;
    box-shadow: var(--raised);
    line-height: 1.25;
    overflow-wrap: break-word;
    scrollbar-color: var(--wood) transparent;
  }
  section:focus-visible {
    outline-color: #fff;
  }
  .where {
    display: flex;
    gap: 0.6rem;
    justify-content: space-between;
    color: #8f2416;
    font-size: 0.9rem;
    font-weight: 700;
  }
  .where :first-child {
    white-space: nowrap;
  }
  .said {
    display: grid;
    gap: 0.25rem;
  }
  .told {
    font-weight: 800;
  }
  .star {
    display: inline-block;
    width: 1em;
    height: 1em;
    background: var(--green);
    clip-path: var(--star);
    vertical-align: -0.1em;
  }
</style>
