<!-- @component A list on the television. It shows as many lines as fit, a page at a time. -->
<script lang="ts" module>
  /** A number, a name or names, and a figure. */
  export type Line = [string, string[], string];
</script>

<script lang="ts">
  import { isolated, shortened } from "../../../ui/names";

  const LINE_IN_EMS = 1.3;
  const LETTER_IN_EMS = 0.66;
  /** The room that a line's number and gaps take, in letters. */
  const MARGINS = 6;

  const { title, lines, turns }: { title: string; lines: Line[]; turns: number } = $props();

  let list = $state<HTMLElement>();
  let height = $state(0);
  let width = $state(0);
  const em = $derived(list && width + height ? parseFloat(getComputedStyle(list).fontSize) : 16);
  const fit = $derived(Math.max(1, Math.floor(height / (LINE_IN_EMS * em))));
  const pages = $derived(Math.max(1, Math.ceil(lines.length / fit)));
  const page = $derived(turns % pages);

  function fitted(names: string[], figure: string): string {
    const letters = width / (LETTER_IN_EMS * em) - MARGINS - figure.length;
    const room = names.length > 1 ? letters / 2 - 1 : letters;
    return names.map((name) => isolated(shortened(name, Math.max(room, 4)))).join(" v ");
  }
</script>

<section aria-label={title}>
  <h2>
    {title}
    {#if pages > 1}<small>Page {page + 1} of {pages}</small>{/if}
  </h2>
  <ol
    bind:this={list}
    bind:clientHeight={height}
    bind:clientWidth={width}
    style:--line="{LINE_IN_EMS}em"
  >
    {#each lines.slice(page * fit, (page + 1) * fit) as [number, names, figure], place (place)}
      <li><b>{number}</b> <span>{fitted(names, figure)}</span> <span>{figure}</span></li>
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
</style>
