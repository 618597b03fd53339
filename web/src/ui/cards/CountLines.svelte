<!-- @component The combinations of a count, one a line, for a cream ground. -->
<script lang="ts">
  import type { Line } from "../../api/protocol";
  import { lineName, pointsIn } from "../words";
  import CardNames from "./CardNames.svelte";

  interface Props {
    lines: readonly Line[];
    /** How many are in view so far. The rest keep their room. */
    revealed?: number;
    /** The place of the line to pick out. */
    current?: number | null;
    /** The places of the lines that the player did not find. */
    missed?: readonly number[];
    /** Each line's own points, or with them the count as it is said aloud: 2, 4, 6. */
    figures?: "each" | "running" | "none";
    columns?: number;
    /** Told which line the pointer is on. */
    onpoint?: (place: number | null) => void;
  }
  const {
    lines,
    revealed = lines.length,
    current = null,
    missed = [],
    figures = "each",
    columns = 1,
    onpoint,
  }: Props = $props();
  const rows = $derived(Math.ceil(lines.length / columns));
</script>

<ol style:--rows={rows} onpointerleave={() => onpoint?.(null)}>
  {#each lines as line, place (place)}
    <li
      class={{
        second: place >= rows,
        due: place >= revealed,
        current: place === current,
        missed: missed.includes(place),
      }}
      onpointerenter={() => onpoint?.(place)}
    >
      <span class="kind">{lineName(line)}</span>
      <CardNames cards={line.cards} />
      {#if missed.includes(place)}<em>missed</em>{/if}
      {#if figures === "running"}
        <small class={{ unseen: columns > 1 }}>+{line.points}</small>
        <b class="sum"><span class="unseen">makes</span> {pointsIn(lines.slice(0, place + 1))}</b>
      {:else if figures === "each"}
        <b>{line.points}</b>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    grid-template-rows: repeat(var(--rows), auto);
    column-gap: 0.15em;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    gap: 0.4em;
    align-items: baseline;
    padding: var(--line-pad, 0.12em) 0.3em;
  }
  li + li {
    box-shadow: 0 -1px #2e1d121a;
  }
  li.second {
    border-left: 1px solid var(--ink-soft);
  }
  .kind {
    min-width: var(--kind-width, 4em);
    font-weight: 600;
    white-space: nowrap;
  }
  b {
    margin-left: auto;
    padding-left: 0.2em;
    font-weight: 800;
  }
  small {
    margin-left: auto;
    color: var(--ink-soft);
    font-size: max(0.8em, 11px);
    font-weight: 600;
  }
  small:not(.unseen) + .sum {
    min-width: 1.5em;
    margin-left: 0;
    text-align: right;
  }
  em {
    color: #8f2416;
    font-size: max(0.8em, 11px);
    font-style: normal;
    font-weight: 800;
  }
  .due {
    visibility: hidden;
  }
  li.missed {
    background: var(--missed);
  }
  .current {
    background: #ffe391;
  }
</style>
