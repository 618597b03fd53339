<!-- @component The best few choices and the one made, each with its chance to win. -->
<script lang="ts">
  import type { Grade } from "../../api/protocol";
  import CardNames from "../cards/CardNames.svelte";
  import Badge from "./Badge.svelte";
  import { percent } from "./words";

  interface Props {
    grade: Grade;
    /** Beside the choice that was made. */
    by?: string;
    /** Whose chances these are. */
    whose?: string;
    /** Only the best and the one made. */
    brief?: boolean;
    /** They are discards, though of one card each. */
    throwing?: boolean;
  }
  const { grade, by = "yours", whose = "Your", brief, throwing }: Props = $props();
  const made = $derived(grade.chosen.cards.join());
  const rows = $derived(
    grade.choices.filter(({ cards }, place) => !brief || !place || cards.join() === made),
  );
</script>

<div>
  <table>
    <thead>
      <tr>
        <th scope="col">{throwing || grade.chosen.cards.length > 1 ? "Throw" : "Lay"}</th>
        <th scope="col">{whose} chance</th>
        <th scope="col">Mark</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { cards, win, mark } (cards.join())}
        {const chosen = $derived(cards.join() === made)}
        <tr class={{ chosen }}>
          <th scope="row">
            <CardNames {cards} />
            {#if chosen}<small>{by}</small>{/if}
          </th>
          <td>{percent(win)}</td>
          <td><Badge {mark} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    container-type: inline-size;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.18rem 0.35rem;
    font-weight: 700;
    text-align: right;
  }
  th:first-child {
    text-align: left;
    white-space: nowrap;
  }
  thead th {
    white-space: nowrap;
  }
  thead th,
  small {
    color: var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 600;
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
  .chosen {
    background: #fff8e2;
  }
  @container (max-width: 16.5rem) {
    table {
      font-size: 0.9rem;
    }
    th,
    td {
      padding-inline: 0.1rem;
    }
    thead th {
      white-space: normal;
    }
    small {
      display: block;
    }
  }
</style>
