<!-- @component One peg, which travels when `at` changes. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { upTo } from "../draw";
  import { LANES } from "./lanes";
  import type { Lane, Point } from "./track";

  interface Props {
    at: Point;
    lane: Lane;
    size: number;
    /** How far its head stands above its hole. */
    rise: number;
    lean: number;
    lifted: boolean;
    motion: boolean;
  }
  const { at, lane, size, rise, lean, lifted, motion }: Props = $props();

  const RIMS = [
    ["#1d0f06", 5.4],
    ["#fff", 3],
  ] as const;
  const stem = $derived(`M-3.6 ${-rise}L-2.8 2Q0 4 2.8 2L3.6 ${-rise}Z`);
  const look = $derived(LANES[lane]);
  const x = $derived(at.x);
  const y = $derived(at.y);

  let peg: SVGGElement;
  let last = untrack(() => at);

  function travel(from: Point, to: Point): void {
    if (!motion || (from.x === to.x && from.y === to.y)) return;
    const height = lifted ? 28 : 0;
    const frames = upTo(13).map((i) => {
      const t = i / 12;
      const lift = 4 * t * (1 - t) * height;
      return {
        transform: `translate(${from.x + (to.x - from.x) * t}px, ${from.y + (to.y - from.y) * t - lift}px)`,
      };
    });
    peg.animate(frames, { duration: lifted ? 480 : 300, easing: "ease-in-out" });
  }

  $effect(() => {
    const next = { x, y };
    untrack(() => travel(last, next));
    last = next;
  });
</script>

<g bind:this={peg} style:transform="translate({x}px, {y}px)">
  <g transform="translate({lean}) scale({size})">
    <ellipse cx="4" cy="3" rx="10" ry="5" fill="#1d0f06" opacity="0.38" />
    {#each RIMS as [stroke, width] (stroke)}
      <g fill="none" {stroke} stroke-width={width}>
        <path d={stem} />
        <path d={look.head} transform="translate(0 {-rise})" />
      </g>
    {/each}
    <path d={stem} fill={look.dark} />
    <g transform="translate(0 {-rise})">
      <path d={look.head} fill={look.colour} />
      <path d={look.shade} fill={look.dark} />
      <circle cx={look.glint} cy="-2.5" r="1.9" fill="#fff" opacity="0.9" />
    </g>
  </g>
</g>
