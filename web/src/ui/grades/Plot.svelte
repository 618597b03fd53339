<!-- @component A line through shares from `floor` to 1, with a dot on some of them. -->
<script lang="ts" module>
  export interface Point {
    /** From 0 at the left to 1 at the right. */
    x: number;
    y: number;
    dot?: boolean;
    /** A number on a flag above the plot, pinned to this point. */
    flag?: number;
  }
</script>

<script lang="ts">
  interface Props {
    /** The whole of it in words, for screen readers. */
    label: string;
    points: readonly Point[];
    /** Captions along the bottom, each for the stretch that begins at its `x`. */
    spans?: readonly { x: number; text: string }[];
    floor?: number;
    /** Shades what is above this share blue, and what is below it red. */
    even?: number;
    /** What is written beside a share. */
    scale?: (share: number) => string;
  }
  const percent = (share: number) => `${Math.round(100 * share)}%`;
  const { label, points, spans = [], floor = 0, even = floor, scale = percent }: Props = $props();
  const id = $props.id();

  const down = (y: number) => (100 * (1 - y)) / (1 - floor);
  const line = $derived(points.map(({ x, y }) => `${100 * x},${down(y)}`).join(" "));
  const base = $derived(down(even));
  const area = $derived(`${100 * points[0].x},${base} ${line} ${100 * points.at(-1)!.x},${base}`);

  /** Flags stand at least this far apart, as a share of the width. */
  const APART = 0.1;
  const flags = $derived.by(() => {
    const flagged = points.filter(({ flag }) => flag);
    let last = -APART;
    return flagged.map((point, place) => {
      const furthest = 1 - APART * (flagged.length - 1 - place);
      last = Math.min(Math.max(point.x, last + APART), furthest);
      return { ...point, at: last };
    });
  });
</script>

<div class={["plot", { flagged: flags.length }]} role="img" aria-label={label}>
  <div class="scale">
    {#each [1, (1 + floor) / 2, floor] as y (y)}<span>{scale(y)}</span>{/each}
  </div>
  <div class="frame">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <linearGradient {id} gradientUnits="userSpaceOnUse" x2="0" y2="100">
        <stop offset={base / 100} stop-color="#24568c" />
        <stop offset={base / 100} stop-color="#b23a2a" />
      </linearGradient>
      {#each spans.slice(1) as { x } (x)}<path class="rule" d="M{100 * x} 0V100" />{/each}
      <path class="rule" d="M0 50H100" />
      <polygon points={area} fill="url(#{id})" opacity="0.28" />
      {#each flags as { x, y, at, flag } (flag)}<path
          class="pole"
          d="M{100 * at} -4L{100 * x} {down(y)}"
        />{/each}
      <polyline points={line} />
    </svg>
    {#each points.filter(({ dot, flag }) => dot || flag) as { x, y, flag } (x)}
      <b class={{ fault: flag }} style:left="{100 * x}%" style:top="{down(y)}%"></b>
    {/each}
    {#each flags as { at, flag } (flag)}<b class="fault flag" style:left="{100 * at}%">
        {flag}
      </b>{/each}
  </div>
  <div class="spans">
    {#each spans as { x, text }, place (x)}
      <span style:left="{100 * x}%" style:width="{100 * ((spans[place + 1]?.x ?? 1) - x)}%">
        {text}
      </span>
    {/each}
  </div>
</div>

<style>
  .plot {
    display: grid;
    grid-template: var(--plot-height, 9rem) auto / auto 1fr;
    column-gap: 0.4rem;
    padding: 0.6rem 0.4rem 0 0;
    color: var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 600;
    line-height: 1.3;
  }
  .scale {
    display: grid;
    align-content: space-between;
    margin: -0.65em 0;
    text-align: right;
  }
  .frame,
  .spans {
    position: relative;
    grid-column: 2;
  }
  .frame {
    background: #fffaf0b3;
    box-shadow: 0 0 0 1px #2e1d1259;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .rule,
  polyline {
    fill: none;
    stroke: #2e1d1233;
    vector-effect: non-scaling-stroke;
  }
  polyline {
    stroke: var(--ink);
    stroke-width: 2.2;
    stroke-linejoin: round;
  }
  b {
    position: absolute;
    width: 0.7rem;
    height: 0.7rem;
    border-radius: 50%;
    color: #fff;
    background: var(--blue);
    box-shadow: 0 0 0 1.5px var(--card);
    line-height: 1.3rem;
    text-align: center;
    translate: -50% -50%;
  }
  .fault {
    background: #9c2d1f;
  }
  .flagged {
    padding-top: 1.5rem;
  }
  .pole {
    stroke: #9c2d1f;
    stroke-dasharray: 3 2;
    vector-effect: non-scaling-stroke;
  }
  .flag {
    top: -0.85rem;
    width: 1.3rem;
    height: 1.3rem;
  }
  .spans:has(span) {
    height: 1.5em;
  }
  .spans span {
    position: absolute;
    top: 0.25em;
    white-space: nowrap;
    text-align: center;
  }
</style>
