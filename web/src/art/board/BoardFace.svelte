<!-- @component The board without its pegs: maple in a walnut rim, with painted lanes. -->
<script lang="ts">
  import type { Variant } from "../../api/protocol";
  import { dot, upTo } from "../draw";
  import maple from "../textures/maple.webp";
  import {
    endPitch,
    heading,
    hidesPrint,
    holeAt,
    lanePath,
    lineAfter,
    type Point,
    type Track,
  } from "./track";

  interface Props {
    track: Track;
    /** Null if skunks are off. */
    skunks: Pick<Variant, "skunk_line" | "double_skunk_line"> | null;
    /** Where the front pegs stand. Print moves up to clear them. */
    fronts: Point[];
  }
  const { track, skunks, fronts }: Props = $props();
  const id = $props.id();

  // The stains are paler than the pegs, which must stand out from their own lanes.
  const LANES = [
    ["mine", "#a8d0f5", "#5b8fc4"],
    ["theirs", "#f8bba5", "#cf6f58"],
  ] as const;
  const SKUNK_LINES = [
    ["double_skunk_line", "double skunk", "SS"],
    ["skunk_line", "skunk", "S"],
  ] as const;
  const STAR = upTo(16)
    .map((i) => {
      const [r, angle] = [i % 2 ? 0.62 : 1, (i * Math.PI) / 8];
      return `${r * Math.sin(angle)},${r * Math.cos(angle)}`;
    })
    .join(" ");

  const { width, height, laneWidth: lane, holeRadius } = $derived(track);
  const wide = $derived(track.shape === "wide");
  const step = $derived(endPitch(track));
  const start = $derived(holeAt(track, -1));
  const finish = $derived(holeAt(track, track.gameHole));
  const holes = $derived(
    upTo(track.gameHole + 2)
      .flatMap((i) => LANES.map(([name]) => holeAt(track, i - 1, name)))
      .map(({ x, y }) => dot(x, y, holeRadius))
      .join(""),
  );
  const dividers = $derived(
    upTo((track.gameHole - 1) / 5 - 1)
      .map((i) => lineAfter(track, 5 * i + 5))
      .map(({ x, y, onBend }) => (onBend ? "" : `M${x} ${y - lane}v${2 * lane}`))
      .join(""),
  );

  /** The baseline for print beside a street: above it, or below the wide board's second. */
  function beside(hole: number): number {
    const { y } = holeAt(track, hole);
    return wide && heading(track, hole) < 0
      ? y + lane + 15
      : y - lane - (wide ? 7.5 : y === track.top ? 5 : 3.5);
  }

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
  {#each LANES as [name, stain, edge] (name)}
    <path d={lanePath(track, name)} stroke={edge} stroke-width={lane} />
    <path d={lanePath(track, name)} stroke={stain} stroke-width={lane - 2.6} />
    <rect
      x={start.x - 0.75 * step}
      y={holeAt(track, 0, name).y - lane / 2 + 0.6}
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

<g transform="translate({finish.x} {finish.y})">
  <circle r={lane * 1.02} fill="#224c45" stroke="#5a3317" />
  <polygon points={STAR} transform="scale({lane * 0.95})" fill="#f3c24e" />
</g>
<path d={holes} transform="translate(0 1)" fill="#fff" opacity="0.42" />
<path d={holes} fill="#6b4a30" />

<g fill="#42240f" font-size="15" paint-order="stroke">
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
  {#if wide}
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

{#if skunks}
  {#each SKUNK_LINES.filter(([line]) => skunks[line] > 1) as [line, label, initials] (line)}
    {const hole = $derived(skunks[line] - 1)}
    {const { x, y, onBend } = $derived(lineAfter(track, hole))}
    {const way = $derived(heading(track, hole))}
    <g transform="translate({x} {y}) rotate({onBend ? 90 : 0})" stroke-linecap="butt">
      <path d="M0 {-lane - 1}V{lane + 1}" stroke="#1f1108" stroke-width="6.5" />
      <path d="M0 {-lane - 1}V{lane + 1}" stroke="#fff" stroke-width="2.2" />
    </g>
    <text
      x={onBend ? x - lane - 7 : x + 4 * way}
      y={onBend ? y + 4 : beside(hole) - (wide ? 1 : 0)}
      text-anchor={onBend || way < 0 ? "end" : "start"}
      font-size={wide ? 13 : 15}
      fill="#8c2417"
      paint-order="stroke"
      class={{ raised: !onBend && isHidden(hole + 1) }}
    >
      {#if wide}{label}{:else}<title>{label}</title>{initials}{/if}
    </text>
  {/each}
{/if}

<style>
  /* It then touches the street above, so it keeps a margin of bare wood. */
  .raised {
    transform: translateY(-7px);
    stroke: #f0d39c;
    stroke-width: 4;
    stroke-linejoin: round;
  }
</style>
