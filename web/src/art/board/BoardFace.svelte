<!-- @component The board without its pegs: maple in a walnut rim, with painted lanes. -->
<script lang="ts">
  import type { Variant } from "../../api/protocol";
  import { dot, upTo } from "../draw";
  import maple from "../textures/maple.webp";
  import { LANES } from "./lanes";
  import {
    endPitch,
    halfWidth,
    heading,
    hidesPrint,
    holeAt,
    lanePath,
    lineAfter,
    printedBelow,
    type Point,
    type Track,
  } from "./track";

  interface Props {
    track: Track;
    /** Null if skunks are off. */
    skunks: Pick<Variant, "skunk_line" | "double_skunk_line"> | null;
    /** Where the front pegs stand. Print moves up to clear them. */
    fronts: Point[];
    par?: boolean;
  }
  const { track, skunks, fronts, par }: Props = $props();
  const id = $props.id();

  const SKUNK_LINES = [
    ["double_skunk_line", "double skunk", "SS"],
    ["skunk_line", "skunk", "S"],
  ] as const;
  const PAR_HOLES = [7, 17, 33, 43, 59, 69, 85, 95, 111];
  const STAR = upTo(16)
    .map((i) => {
      const [r, angle] = [i % 2 ? 0.62 : 1, (i * Math.PI) / 8];
      return `${r * Math.sin(angle)},${r * Math.cos(angle)}`;
    })
    .join(" ");

  const { width, height, laneWidth: lane, holeRadius } = $derived(track);
  const lanes = $derived(LANES.slice(0, track.lanes));
  const half = $derived(halfWidth(track));
  const wide = $derived(track.shape === "wide");
  const step = $derived(endPitch(track));
  const start = $derived(holeAt(track, -1));
  const finish = $derived(holeAt(track, track.gameHole));
  const holes = $derived(
    upTo(track.gameHole + 2)
      .flatMap((i) => upTo(track.lanes).map((side) => holeAt(track, i - 1, side)))
      .map(({ x, y }) => dot(x, y, holeRadius))
      .join(""),
  );
  const dividers = $derived(
    upTo((track.gameHole - 1) / 5 - 1)
      .map((i) => lineAfter(track, 5 * i + 5))
      .map(({ x, y, onBend }) => (onBend ? "" : `M${x} ${y - half}v${2 * half}`))
      .join(""),
  );

  /** The baseline for print beside a street. */
  function beside(hole: number): number {
    const { y } = holeAt(track, hole);
    if (printedBelow(track, hole)) return y + half + 15;
    if (track.lanes > 2) return y - half - (track.streets === 2 ? 5 : 2.2);
    return y - half - (track.streets === 2 ? 7.5 : y === track.top ? 5 : 3.5);
  }

  /** The last hole short of each skunk line that this game has. */
  const skunkLines = $derived(
    SKUNK_LINES.map(([line, label, initials]) => ({
      hole: (skunks?.[line] ?? 0) - 1,
      label,
      initials,
    })).filter(({ hole }) => hole > 0),
  );

  const isHidden = (hole: number) => fronts.some((peg) => hidesPrint(track, hole, peg));
</script>

<defs>
  <pattern id="{id}-maple" width="560" height="160" patternUnits="userSpaceOnUse">
    <image href={maple} width="560" height="160" preserveAspectRatio="none" />
  </pattern>
  <linearGradient id="{id}-rim" x2="0" y2="1">
    <stop stop-color="#a9703c" />
    <stop offset="0.12" stop-color="#7d4a24" />
    <stop offset="1" stop-color="#63391b" />
  </linearGradient>
</defs>

{#each [9, 6, 3] as drop (drop)}
  <rect
    x={-drop / 3}
    y="4"
    width={width + drop / 1.5}
    height={height - 3 + drop}
    rx="28"
    opacity="0.13"
  />
{/each}
<rect y="8" {width} height={height - 5} rx="24" fill="#3a200e" />
<rect {width} height={height - 1} rx="24" fill="url(#{id}-rim)" />
<rect x="4.5" y="4" width={width - 9} height={height - 9} rx="20" fill="#ecca8e" />
<rect
  x="4.5"
  y="4"
  width={width - 9}
  height={height - 9}
  rx="20"
  fill="url(#{id}-maple)"
  stroke="#fbe6b4"
  stroke-width="1.2"
/>

<g fill="none" stroke-linecap="butt">
  {#each lanes as { stain, edge }, side (side)}
    <path d={lanePath(track, side)} stroke={edge} stroke-width={lane} />
    <path d={lanePath(track, side)} stroke={stain} stroke-width={lane - 2.6} />
    <rect
      x={start.x - 0.75 * step}
      y={holeAt(track, 0, side).y - lane / 2 + 0.6}
      width={3.1 * step}
      height={lane - 1.2}
      rx={lane / 2}
      fill={stain}
      stroke={edge}
      stroke-width="1.3"
    />
  {/each}
  <path d={dividers} stroke="#5a3317" stroke-width="1.1" opacity="0.75" />
</g>

{#each par ? PAR_HOLES : [] as hole (hole)}
  {const { x, y } = $derived(holeAt(track, hole))}
  <rect
    x={x - 0.45 * step}
    y={y - half - 2}
    width={0.9 * step}
    height={2 * half + 4}
    rx="4"
    fill="#ffe14d"
    stroke="#42240f"
    stroke-width="1.4"
    data-par
  >
    <title>Par: {hole}</title>
  </rect>
{/each}

<g transform="translate({finish.x} {finish.y})">
  <circle r={lane * 1.02} fill="#224c45" stroke="#5a3317" />
  <polygon points={STAR} transform="scale({lane * 0.95})" fill="#f3c24e" />
</g>
<path d={holes} transform="translate(0 1)" fill="#fff" opacity="0.42" />
<path d={holes} fill="#6b4a30" />

<g fill="#42240f" font-size={track.print} paint-order="stroke">
  <text
    x={start.x + 0.8 * step + (wide ? 0 : 3)}
    y={beside(1)}
    font-size="12.5"
    class={{ raised: isHidden(0) }}
  >
    Start
  </text>
  {#each upTo((track.gameHole - 1) / 10) as i (i)}
    {const hole = $derived(10 * i + 10)}
    <text
      x={holeAt(track, hole).x - 3 * heading(track, hole)}
      y={beside(hole)}
      class={{ raised: isHidden(hole) }}
    >
      {hole}
    </text>
  {/each}
  {#if wide && track.lanes === 2}
    <text x={width / 2} y="84.5" font-size="11.5" letter-spacing="6" fill="#7d4a24">
      CHICKADEE HILL
    </text>
    <path
      d="M{track.left + 10} 80H440M676 80H{track.right - 110}"
      stroke="#a9703c"
      stroke-dasharray="0 7"
      stroke-width="2.2"
    />
  {/if}
</g>

{#each skunkLines as { hole, label, initials } (label)}
  {const { x, y, onBend } = $derived(lineAfter(track, hole))}
  {const way = $derived(heading(track, hole))}
  {const within = $derived(onBend && track.lanes === 2)}
  {const spelt = $derived(wide && (within || !onBend))}
  <g transform="translate({x} {y}) rotate({onBend ? 90 : 0})" stroke-linecap="butt">
    <path d="M0 {-half - 1}V{half + 1}" stroke="#1f1108" stroke-width="6.5" />
    <path d="M0 {-half - 1}V{half + 1}" stroke="#fff" stroke-width="2.2" />
  </g>
  <!-- Three lanes leave no room for words within a bend, so initials go in the corner outside it. -->
  <text
    x={within ? x - half - 7 : onBend ? x - half + 4 : x + 4 * way}
    y={within ? y + 4 : beside(hole) - (spelt ? 1 : 0)}
    text-anchor={within || way < 0 ? "end" : "start"}
    font-size={spelt ? 13 : track.print}
    fill="#8c2417"
    paint-order="stroke"
    class={{ raised: !onBend && isHidden(hole + 1) }}
  >
    {#if spelt}{label}{:else}<title>{label}</title>{initials}{/if}
  </text>
{/each}

<style>
  /* It then touches the street above, so it keeps a margin of bare wood. */
  .raised {
    transform: translateY(-7px);
    stroke: #f0d39c;
    stroke-width: 4;
    stroke-linejoin: round;
  }
</style>
