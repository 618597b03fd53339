<!-- @component A list on the television. It shows as many lines as fit, a page at a time. -->
<script lang="ts" module>
  /** A number, a name or names, and a figure. */
  export type Line = [string, string, string];
</script>

<script lang="ts">
  const LINE_IN_EMS = 1.3;

  const { title, lines, turns }: { title: string; lines: Line[]; turns: number } = $props();

  let list = $state<HTMLElement>();
  let height = $state(0);
  const fit = $derived.by(() => {
    const line = list ? LINE_IN_EMS * parseFloat(getComputedStyle(list).fontSize) : Infinity;
    return Math.max(1, Math.floor(height / line));
  });
  const pages = $derived(Math.max(1, Math.ceil(lines.length / fit)));
  const page = $derived(turns % pages);
</script>

<section aria-label={title}>
  <h2>
    {title}
    {#if pages > 1}<small>Page {page + 1} of {pages}</small>{/if}
  </h2>
  <ol bind:this={list} bind:clientHeight={height} style:--line="{LINE_IN_EMS}em">
    {#each lines.slice(page * fit, (page + 1) * fit) as [number, name, figure], place (place)}
      <li><b>{number}</b> <bdi>{name}</bdi> <span>{figure}</span></li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding-bottom: 0.15em;
    border-bottom: 3px solid var(--gold);
    color: var(--gold-light);
    font-size: 1em;
  }
  small {
    font-size: max(0.9rem, 0.65em);
  }
  ol {
    padding: 0;
    overflow: hidden;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 2em minmax(0, 1fr) auto;
    gap: 0.5em;
    padding-right: 0.3em;
    font-variant-numeric: lining-nums tabular-nums;
    font-weight: 700;
    line-height: var(--line);
    white-space: nowrap;
  }
  li:nth-child(even) {
    background: #ffffff12;
  }
  b {
    color: var(--gold-light);
    text-align: end;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
