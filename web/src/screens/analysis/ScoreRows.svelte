<!-- @component Cards in the order laid, each with the count and what it scored. -->
<script lang="ts" module>
  import type { Line } from "../../api/protocol";

  export interface ScoreRow {
    label: string;
    cards: readonly string[];
    count: number | null;
    lines: readonly Line[];
  }
</script>

<script lang="ts">
  import CardNames from "../../ui/cards/CardNames.svelte";
  import { linesSaid, pointsIn } from "../../ui/words";

  const { rows }: { rows: ScoreRow[] } = $props();
</script>

<table>
  <thead>
    <tr><th scope="col">Card</th><th scope="col">Count</th><th scope="col">Points</th></tr>
  </thead>
  <tbody>
    {#each rows as { label, cards, count, lines }, place (place)}
      <tr class={{ scored: lines.length }}>
        <th scope="row">
          {label}
          {#if cards.length}<CardNames {cards} />{/if}
          {#if lines.length}<small>{linesSaid(lines)}</small>{/if}
        </th>
        <td>{count}</td>
        <td>{pointsIn(lines) || ""}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  :is(th, td) {
    padding: 0.25rem 0.3rem;
    border-bottom: 1px solid var(--rule);
    font-weight: 700;
    text-align: end;
  }
  th:first-child {
    width: 100%;
    text-align: start;
  }
  thead th,
  small {
    color: var(--ink-soft);
    font-size: 0.9rem;
    font-weight: 600;
  }
  small {
    display: block;
  }
  .scored {
    background: #fff8e2;
  }
</style>
