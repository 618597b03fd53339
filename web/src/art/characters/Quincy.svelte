<!-- @component Quincy's head and shoulders, 4:3, cut off flat at the bottom of the box. With `motion` off he holds still. -->
<script lang="ts">
  import { GLINT, mirrored } from "../draw";
  import Picture from "../Picture.svelte";
  import Apron from "./Apron.svelte";
  import Eyes from "./Eyes.svelte";
  import { SEAT, type Mood } from "./mood";
  import Muzzle from "./Muzzle.svelte";
  import Quills from "./Quills.svelte";

  const { mood = "idle", motion = true }: { mood?: Mood; motion?: boolean } = $props();
  const id = $props.id();

  /** The head's tilt in degrees, how far it sinks, and how much the quills stand up. */
  const POSES: Record<Mood, [number, number, number]> = {
    idle: [-2, 0, 0.97],
    thinking: [7, 0, 0.95],
    pleased: [-6, -1, 0.99],
    wince: [4, 6, 1.04],
    won: [-4, -3, 1],
    lost: [5, 9, 0.85],
  };
  const [tilt, sink, bristle] = $derived(POSES[mood]);
  const pose = $derived(`translateY(${sink + 60}px) rotate(${tilt}deg) translateY(-60px)`);
  const GLINTS = [
    [-166, -108, 2],
    [160, -120, 2.4],
    [184, -76, 1.2],
    [-128, -142, 1.2],
  ];
</script>

<Picture viewBox={SEAT} anchor="bottom">
  <radialGradient id="{id}-fur" gradientUnits="userSpaceOnUse" cx="-8" cy="-34" r="125">
    <stop offset="0.3" stop-color="#9e6a40" />
    <stop offset="1" stop-color="#744628" />
  </radialGradient>
  <radialGradient id="{id}-blush">
    <stop offset="0.3" stop-color="#e8705a" stop-opacity="0.58" />
    <stop offset="1" stop-color="#e8705a" stop-opacity="0" />
  </radialGradient>

  <g class={{ motion }} style:transform="{pose} scale({bristle})"><Quills /></g>
  <Apron />
  <g class={{ motion }} style:transform={pose}>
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
  </g>

  {#if mood === "thinking"}
    <g fill="#fffaf0" stroke="#2e1a0d" stroke-width="2">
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
    {#each GLINTS as [x, y, size] (x)}
      <path d={GLINT} transform="translate({x} {y}) scale({size})" fill="#ffd970" />
    {/each}
  {/if}
</Picture>

<style>
  .motion {
    transition: transform 0.35s ease-out;
  }
</style>
