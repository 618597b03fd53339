<!-- @component A count written out on the store's pad, sized so that even a 29 fits. -->
<script lang="ts">
  import type { Verdict } from "../../api/protocol";
  import CountLines from "../../ui/cards/CountLines.svelte";
  import PegMark from "../../ui/cards/PegMark.svelte";
  import { fit } from "../../ui/fit";
  import { pointsIn } from "../../ui/words";

  interface Props {
    title: string;
    lane: number;
    verdict: Verdict;
    /** How the claim went, if there was one. */
    said?: string;
    /** How many lines are in view, or null once the count is done. */
    revealed?: number | null;
    current?: number | null;
    onpoint?: (place: number | null) => void;
  }
  const { title, lane, verdict, said, revealed = null, current, onpoint }: Props = $props();

  /** Lines with less height than this, in pixels, go into two columns. */
  const CRAMPED = 21;

  let height = $state(0);
  const done = $derived(revealed === null);
  const lines = $derived(verdict.lines);
  const columns = $derived(height && lines.length > 4 && height / lines.length < CRAMPED ? 2 : 1);
</script>

<div class={["tally paper", { claimed: said }]} data-tally>
  <div class="lines" bind:clientHeight={height}>
    <div
      class="fitted"
      style:--rows={Math.ceil(lines.length / columns) || 1}
      {@attach fit(columns)}
    >
      {#if lines.length}
        <CountLines
          {lines}
          revealed={revealed ?? lines.length}
          {current}
          figures="running"
          {columns}
          {onpoint}
        />
      {:else}
        <p class="nothing">Nothing to count. <span>Players call that “nineteen”.</span></p>
      {/if}
    </div>
  </div>
  <div class={["total", { done }]}>
    <PegMark {lane} />
    <div class="words">
      <p class={{ said: said && done }} {@attach fit(done + title)}>
        {said && done ? said : title}
      </p>
    </div>
    <div class="worth">
      {#if said && done}<small>Worth</small>{/if}
      <b data-total>{pointsIn(lines.slice(0, revealed ?? lines.length))}</b>
    </div>
  </div>
</div>

<style>
  .tally {
    display: grid;
    grid-template: minmax(0, 1fr) clamp(2.1rem, 20%, 3rem) / 100%;
    height: 100%;
    padding: 0.3rem 0.35rem 0;
    border-radius: 0.45rem;
    box-shadow:
      inset 0 0 1rem #7a4d2a33,
      0 2px #cdb98d,
      var(--raised);
  }
  .claimed {
    grid-template-rows: minmax(0, 1fr) clamp(2.3rem, 24%, 3.6rem);
    padding-bottom: 0.15rem;
  }
  .lines {
    container-type: size;
  }
  /* Sized for its rows from the start, which leaves the slower `fit` only lines that are too wide. */
  .fitted {
    --names-wrap: nowrap;
    --row: calc(100cqh / var(--rows));
    --line-pad: clamp(0em, (var(--row) - 1.2em) / 2, 0.18em);
    max-height: 100%;
    font-size: min(1.25rem * var(--fit, 1), var(--row) / 1.2);
    line-height: 1.15;
  }
  .nothing {
    display: grid;
    padding-top: 1em;
    font-weight: 700;
    text-align: center;
  }
  .nothing span {
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 500;
  }
  .total {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    margin: 0 0.3rem;
    border-top: 3px double var(--ink-soft);
  }
  .words {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    height: calc(100% - 2px);
  }
  .total p {
    max-height: 100%;
    font-size: calc(1.15rem * var(--fit, 1));
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .total .said {
    font-size: calc(0.98rem * var(--fit, 1));
  }
  .worth {
    display: grid;
    justify-items: center;
  }
  small {
    font-size: max(11px, 0.7rem);
    font-weight: 700;
    line-height: 1;
  }
  small + b {
    font-size: 1.5rem;
  }
  b {
    color: var(--ink-soft);
    font-size: 1.7rem;
    font-weight: 900;
    line-height: 1;
  }
  .done b {
    color: #8f2416;
  }
</style>
