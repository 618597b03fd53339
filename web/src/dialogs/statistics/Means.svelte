<!-- @component Mean points in the play, the hand and the crib, as bars. -->
<script lang="ts">
  import type { Means } from "../../api/protocol";

  const { means, forTwo }: { means: Means; forTwo: boolean } = $props();

  const rows: [string, number | null, number | null | undefined][] = $derived([
    ["Play", means.dealer_play, means.pone_play],
    ["Hand", means.dealer_hand, means.pone_hand],
    ["Crib", means.crib, undefined],
  ]);
  const most = $derived(Math.max(1, ...Object.values(means).map((mean) => mean ?? 0)));
</script>

<table>
  <thead>
    <tr>
      <td></td><th scope="col">As dealer</th><th scope="col">
        {forTwo ? "As pone" : "Not dealing"}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each rows as [part, ...pair] (part)}
      <tr>
        <th scope="row">{part}</th>
        {#each pair as mean, column (column)}
          <td>
            {#if mean !== undefined}
              <span class={{ pone: column }} style:--share={(mean ?? 0) / most}></span>
              {mean?.toFixed(1) ?? "–"}
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    margin-bottom: 0.4rem;
    border-collapse: collapse;
  }
  th {
    padding-right: 0.5rem;
    font-weight: 600;
    text-align: left;
  }
  th[scope="col"] {
    width: 41%;
  }
  td {
    font-weight: 800;
    white-space: nowrap;
  }
  span {
    display: inline-block;
    width: calc(var(--share) * (100% - 2.8em));
    height: 0.85em;
    border-radius: 0 0.2em 0.2em 0;
    background: var(--table);
    vertical-align: -0.08em;
  }
  .pone {
    background: #a8741c;
  }
</style>
