<!-- @component What Quincy and his neighbours share: the box, the head's pose in each mood, and the signs about it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { GLINT } from "../draw";
  import Picture from "../Picture.svelte";
  import { PORTRAIT, SEAT, type FigureProps, type Mood } from "./mood";

  interface Props extends FigureProps {
    /** What moves with the head but lies behind the shoulders, and how large it is drawn. */
    behind?: Snippet;
    spread?: number;
    shoulders: Snippet;
    /** The head. */
    children: Snippet;
  }
  const {
    mood = "idle",
    motion,
    portrait,
    behind,
    spread = 1,
    shoulders,
    children,
  }: Props = $props();

  /** The head's tilt in degrees, and how far it sinks. */
  const POSES: Record<Mood, [number, number]> = {
    idle: [-2, 0],
    thinking: [7, 0],
    pleased: [-6, -1],
    wince: [4, 6],
    won: [-4, -3],
    lost: [5, 9],
  };
  const [tilt, sink] = $derived(POSES[mood]);
  const pose = $derived(`translateY(${sink + 60}px) rotate(${tilt}deg) translateY(-60px)`);
  const GLINTS = [
    [-166, -108, 2],
    [160, -120, 2.4],
    [184, -76, 1.2],
    [-128, -142, 1.2],
  ];
  const inward = $derived(portrait ? "scale(0.66) translate(0 -36)" : undefined);
</script>

<Picture viewBox={portrait ? PORTRAIT : SEAT} anchor="bottom">
  <g class={{ motion }} style:transform="{pose} scale({spread})">{@render behind?.()}</g>
  {@render shoulders()}
  <g class={{ motion }} style:transform={pose}>{@render children()}</g>

  {#if mood === "thinking"}
    <g transform={inward} fill="#fffaf0" stroke="#2e1a0d" stroke-width="2">
      <circle cx="128" cy="-84" r="7" />
      <circle cx="147" cy="-105" r="11" />
      <circle cx="174" cy="-133" r="17" />
    </g>
  {:else if mood === "wince"}
    <path
      d="M92 -52C98 -38 106 -30 106 -21A13 13 0 0 1 80 -21C80 -30 88 -38 92 -52Z"
      fill="#b5e0f5"
      stroke="#24568c"
      stroke-width="2"
    />
  {:else if mood === "won"}
    <g transform={inward} fill="#ffd970">
      {#each GLINTS as [x, y, size] (x)}
        <path d={GLINT} transform="translate({x} {y}) scale({size})" />
      {/each}
    </g>
  {/if}
</Picture>

<style>
  .motion {
    transition: transform 0.35s ease-out;
  }
</style>
