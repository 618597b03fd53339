<!-- @component One peg, which travels when `at` changes. Mine have round heads, and theirs pointed ones. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { upTo } from "../draw";
  import type { Lane, Point } from "./track";

  interface Props {
    at: Point;
    lane: Lane;
    size: number;

    lifted: boolean;
    motion: boolean;
  }
  const { at, lane, size, lifted, motion }: Props = $props();

  const LOOKS = {
    mine: {
      head: "M0 -25A7.5 7.5 0 0 1 0 -10A7.5 7.5 0 0 1 0 -25Z",
      shade: "M5 -23A7.5 7.5 0 1 1 -5.5 -12.5Q6 -12 5 -23Z",
      colour: "#1c6fe0",
      dark: "#0f4399",
    },
    theirs: {
      head: "M0 -27L8.5 -17.5L0 -8L-8.5 -17.5Z",
      shade: "M0 -27L8.5 -17.5L0 -8L-8.5 -17.5L1 -16Z",
      colour: "#e62e17",
      dark: "#a3170a",
    },
  };
  const look = $derived(LOOKS[lane]);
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
  <g transform="scale({size})">
    <path d="M-2 1.5L9 6Q17 7 16 3Q14 0 2 -2Z" fill="#1d0f06" opacity="0.38" />
    <path
      d="M-4 -12L-2.6 1Q0 3 2.6 1L4 -12Z{look.head}"
      fill="none"
      stroke="#2e1d12"
      stroke-width="4.4"
    />
    <path
      d="M-4 -12L-2.6 1Q0 3 2.6 1L4 -12Z{look.head}"
      fill="none"
      stroke="#fffaf0"
      stroke-width="2.6"
    />
    <path d="M-4 -12L-2.6 1Q0 3 2.6 1L4 -12Z" fill={look.dark} />
    <path d={look.head} fill={look.colour} />
    <path d={look.shade} fill={look.dark} />
    <circle cx="-2.4" cy="-20" r="1.9" fill="#fff" opacity="0.9" />
  </g>
</g>
