<!-- @component Quincy's head and shoulders, 4:3, cut off flat at the bottom of the box. -->
<script lang="ts">
  import { mirrored } from "../draw";
  import Apron from "./Apron.svelte";
  import Eyes from "./Eyes.svelte";
  import Figure from "./Figure.svelte";
  import type { FigureProps, Mood } from "./mood";
  import Muzzle from "./Muzzle.svelte";
  import Quills from "./Quills.svelte";

  const { mood = "idle", motion = true, portrait }: FigureProps = $props();
  const id = $props.id();

  /** How much the quills stand up. */
  const BRISTLE: Record<Mood, number> = {
    idle: 0.97,
    thinking: 0.95,
    pleased: 0.99,
    wince: 1.04,
    won: 1,
    lost: 0.85,
  };
</script>

<Figure {mood} {motion} {portrait} spread={portrait ? 0.76 : BRISTLE[mood]}>
  {#snippet behind()}<Quills />{/snippet}
  {#snippet shoulders()}<Apron />{/snippet}

  <radialGradient id="{id}-fur" gradientUnits="userSpaceOnUse" cx="-8" cy="-34" r="125">
    <stop offset="0.3" stop-color="#9e6a40" />
    <stop offset="1" stop-color="#744628" />
  </radialGradient>
  <radialGradient id="{id}-blush">
    <stop offset="0.3" stop-color="#e8705a" stop-opacity="0.58" />
    <stop offset="1" stop-color="#e8705a" stop-opacity="0" />
  </radialGradient>

  <g stroke="#2e1a0d" stroke-width="2.2">
    <path d={mirrored("M50 -56C56 -78 88 -74 88 -50C88 -38 80 -30 70 -28Z")} fill="#8a5834" />
    <path
      d={mirrored("M60 -52C64 -66 80 -63 80 -50C80 -44 76 -39 70 -37Z")}
      fill="#e0a088"
      stroke="none"
    />
    <g transform="translate(-66 -42) rotate(27)" stroke-width="1.6">
      <path d="M-4.5 -46V22L0 35L4.5 22V-46Z" fill="#f3c23f" />
      <path d="M-4.5 22H4.5L0 35Z" fill="#f7e6c0" />
      <path d="M-4.5 -46V-55Q0 -60 4.5 -55V-46Z" fill="#e8807a" />
      <path d="M-4.5 -47H4.5V-41H-4.5Z" fill="#c8d0d2" />
    </g>
    <path
      d="M0 -74C38 -74 66 -54 74 -20C77 -8 84 2 96 8L87 13Q90 24 99 29L86 33Q87 42 92 50L77 49C62 70 32 81 0 81C-32 81 -62 70 -77 49L-92 50Q-87 42 -86 33L-99 29Q-90 24 -87 13L-96 8Q-84 2 -77 -8L-74 -20C-66 -54 -38 -74 0 -74Z"
      fill="url(#{id}-fur)"
    />
  </g>
  <g stroke="#2e1a0d" stroke-width="2.2">
    <path
      d="M-36 -66Q-44 -76 -44 -88Q-32 -84 -24 -76Q-26 -92 -18 -104Q-12 -92 -5 -84Q0 -102 16 -110Q13 -96 16 -82Q26 -93 40 -94Q34 -80 36 -66"
      fill="url(#{id}-fur)"
    />
    <path
      d="M-17 -66L-18 -84M1 -64Q1 -78 6 -90M19 -66Q22 -75 27 -80"
      fill="none"
      stroke="#c4935c"
    />
  </g>
  <path
    d={mirrored(
      "M0 -26C10 -46 58 -48 62 -12C64 2 70 10 80 16L74 20L81 31L72 33L74 42L66 43C56 66 30 78 0 78",
    )}
    fill="#cfa069"
  />
  <ellipse cx="-55" cy="24" rx="20" ry="15" fill="url(#{id}-blush)" />
  <ellipse cx="55" cy="24" rx="20" ry="15" fill="url(#{id}-blush)" />

  <Muzzle {mood} />
  <Eyes {mood} {motion} brow="#fdf4dc" bushy />
  {#each [["#5a3510", 5], ["#f4c552", 2.8]] as const as [stroke, width] (stroke)}
    <g fill="none" {stroke} stroke-width={width}>
      <circle cx="-31" cy="-11" r="23.5" />
      <circle cx="31" cy="-11" r="23.5" />
      <path d={mirrored("M0 -15Q5 -15 8 -11M55 -15L72 -23")} />
    </g>
  {/each}
  <path
    d="M-22 6Q-15 2 -13 -5M40 6Q47 2 49 -5"
    fill="none"
    stroke="#fff"
    stroke-width="2"
    opacity="0.55"
  />
</Figure>
