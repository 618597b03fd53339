<!-- @component A list on the television. It shows as many lines as fit, a page at a time. -->
<script lang="ts" module>
  /** A number, a name or names, and a figure. */
  export type Line = [string, string[], string];
</script>

<script lang="ts">
  import { firstLetters, isolated } from "../../../ui/names";
  import { textWidth } from "../../../ui/words";

  const LINE_IN_EMS = 1.3;
  const LETTER_IN_EMS = 0.58;
  /** The room that a line's number and gaps take, in letters. */
  const MARGINS = 6;
  const SMALLEST = 0.7;
  const SMALLEST_PIXELS = 15;

  interface Props {
    title: string;
    /** What the figures are. */
    key?: string;
    lines: Line[];
    turns: number;
  }
  const { title, key, lines, turns }: Props = $props();

  let list = $state<HTMLElement>();
  let height = $state(0);
  let width = $state(0);
  const em = $derived(list && width + height ? parseFloat(getComputedStyle(list).fontSize) : 16);
  const fit = $derived(Math.max(1, Math.floor(height / (LINE_IN_EMS * em))));
  const pages = $derived(Math.max(1, Math.ceil(lines.length / fit)));
  const page = $derived(turns % pages);

  /** Long names are set smaller before they are cut, as only a surname may tell two apart. */
  function fitted(names: string[], figure: string): { text: string; scale: number } {
    const letters = width / (LETTER_IN_EMS * em) - MARGINS - figure.length;
    const least = Math.min(1, Math.max(SMALLEST, SMALLEST_PIXELS / em));
    const widths = names.map(textWidth);
    const scale = Math.max(least, Math.min(1, letters / textWidth(names.join(" v "))));
    const room = letters / least - (names.length - 1) * " v ".length;
    const cut = names.map((name, side) => {
      const own = room - Math.min(widths[1 - side] ?? 0, room / 2);
      return isolated(widths[side] <= own ? name : `${firstLetters(name, own - 2).trim()}…`);
    });
    return { text: cut.join(" v "), scale };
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
      {const { text, scale } = $derived(fitted(names, figure))}
      <li><b>{number}</b> <span style:font-size="{scale}em">{text}</span> <span>{figure}</span></li>
    {/each}
  </ol>
  {#if key}<small>{key}</small>{/if}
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
  section > small {
    text-align: end;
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
    align-items: center;
    height: var(--line);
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
