<!-- @component What happened at one moment and, if it was a choice, how good a one. -->
<script lang="ts">
  import CardNames from "../../parts/CardNames.svelte";
  import CountLines from "../../parts/CountLines.svelte";
  import Choices from "../parts/Choices.svelte";
  import { isFault, percent } from "../words";
  import type { Reading } from "./reading";

  const { reading, at }: { reading: Reading; at: number } = $props();

  const moment = $derived(reading.review.moments[at]);
  const decision = $derived(reading.decisionAt(at));
  const chance = $derived(reading.chanceAt(at));
  const before = $derived(
    reading.review.moments
      .slice(Math.max(0, at - 3), at)
      .filter(({ deal }) => deal === moment.deal),
  );
  const last = $derived(at === reading.review.moments.length - 1);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<section
  class="paper scrolls"
  tabindex="0"
  aria-label="What happened"
  data-scrolls
  {@attach (paper) => void (moment && paper.scrollTo(0, 0))}
>
  <p class="where">
    <span>Deal {moment.deal}</span>
    {#if chance !== null}<span>
        {reading.whose(reading.seat)} chance to win: {percent(chance, 0)}
      </span>{/if}
  </p>
  <div class="said" aria-live="polite" aria-atomic="true">
    <p class="told">
      {#if moment.what === "discard"}
        {reading.name(moment.seat)} threw <CardNames cards={moment.cards} />.
      {:else}
        {reading.told(moment)}
      {/if}
      {#if last}{reading.headline}.{/if}
    </p>
    {#if decision}
      <Choices
        grade={decision.grade}
        whose={decision.seat === reading.own ? "Your" : "Their"}
        by={decision.aided ? "with help" : "chosen"}
        brief
      />
      {#if isFault(decision.grade.chosen.mark)}
        <p>
          {#if decision.seat === reading.seat}
            {decision.grade.why}
          {:else}
            Advice for {reading.name(decision.seat)}: “{decision.grade.why}”
          {/if}
        </p>
      {:else if decision.grade.why && decision.seat === reading.seat}
        <p>No mistake. {decision.grade.why}</p>
      {/if}
    {:else if moment.what === "play"}
      <p>There was no other choice.</p>
    {/if}
  </div>
  {#if moment.what === "hand" || moment.what === "crib"}
    <CountLines lines={moment.lines} />
  {:else if !decision && before.length}
    <div class="before">
      <h2>Just before</h2>
      {#each before as earlier (earlier)}<p>{reading.told(earlier)}</p>{/each}
    </div>
  {/if}
</section>

<style>
  section {
    --margin: 0.7rem;
    --foot: 0.6rem;
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3rem;
    align-content: start;
    padding: 0.45rem var(--margin) var(--foot);
    overflow-y: auto;
    border-radius: 0.5rem;
    box-shadow: var(--raised);
    line-height: 1.25;
    overflow-wrap: break-word;
    scrollbar-color: var(--wood) transparent;
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    section {
      --margin: 1rem;
      gap: 0.5rem;
      font-size: 1.1rem;
    }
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
    grid-template-columns: 100%;
    gap: inherit;
  }
  .told {
    font-weight: 800;
  }
  .before {
    margin-top: 0.3rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--rule);
    color: var(--ink-soft);
  }
  h2 {
    font-size: 0.9rem;
    font-weight: 700;
  }
</style>
