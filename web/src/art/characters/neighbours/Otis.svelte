<!-- @component Otis, the moose who keeps the mill. -->
<script lang="ts">
  import { mirrored } from "../../draw";
  import Eyes from "../Eyes.svelte";
  import Figure from "../Figure.svelte";
  import type { FigureProps, Mood } from "../mood";
  import Overalls from "./Overalls.svelte";

  const { mood = "idle", motion = true, portrait }: FigureProps = $props();
  const id = $props.id();

  /** The upper lip, from left to right, and the lower one when the mouth is open. */
  const MOUTHS: Record<Mood, { lip: string; jaw?: string }> = {
    idle: { lip: "M-44 52C-28 72 28 72 44 52" },
    thinking: { lip: "M-26 68C-8 70 18 68 36 56" },
    pleased: { lip: "M-46 48C-26 64 26 64 46 48", jaw: "C34 88 -34 88 -46 48" },
    wince: { lip: "M-38 68C-22 54 16 62 38 60", jaw: "C36 80 -30 82 -38 68" },
    won: { lip: "M-50 44C-26 60 26 60 50 44", jaw: "C42 96 -42 96 -50 44" },
    lost: { lip: "M-32 72C-18 60 18 60 32 70" },
  };
  const { lip, jaw } = $derived(MOUTHS[mood]);
  /** How far the ears droop, in degrees. */
  const DROOP: Record<Mood, number> = {
    idle: 0,
    thinking: -8,
    pleased: -10,
    wince: 18,
    won: -16,
    lost: 36,
  };

  const ANTLER =
    "M0 0C14 2 26 4 40 6C84 12 126 -8 132 -50Q132 -62 123 -58Q118 -42 108 -38Q116 -56 112 -72Q107 -82 100 -72Q98 -54 86 -46Q92 -64 85 -79Q78 -86 73 -76Q74 -58 62 -46Q64 -62 55 -73Q47 -78 45 -68Q50 -44 36 -30Q34 -42 26 -50Q18 -53 18 -44Q26 -24 16 -16L-4 -20Z";
  const MUZZLE = mirrored("M0 -8C22 -8 34 -2 50 8C80 26 76 66 50 80C36 88 16 90 0 90");
</script>

<Figure {mood} {motion} {portrait}>
  {#snippet shoulders()}<Overalls />{/snippet}

  <radialGradient id="{id}-fur" gradientUnits="userSpaceOnUse" cx="-8" cy="-44" r="110">
    <stop offset="0.3" stop-color="#8d7360" />
    <stop offset="1" stop-color="#5f4839" />
  </radialGradient>
  <radialGradient id="{id}-muzzle" gradientUnits="userSpaceOnUse" cx="-10" cy="22" r="90">
    <stop offset="0.35" stop-color="#e6cba4" />
    <stop offset="1" stop-color="#bf9a70" />
  </radialGradient>
  <radialGradient id="{id}-blush">
    <stop offset="0.3" stop-color="#e8705a" stop-opacity="0.5" />
    <stop offset="1" stop-color="#e8705a" stop-opacity="0" />
  </radialGradient>

  <g stroke="#2e1a0d" stroke-width="2.2">
    {#each [-1, 1] as side (side)}
      <g transform="scale({side} 1)">
        <g transform="translate(42 -62) scale({portrait ? '0.56 0.72' : '0.94 0.9'})">
          <path d={ANTLER} fill="#f3dfb0" />
          <path
            d="M8 -2C24 0 30 2 42 4C84 9 122 -10 129 -48C116 -18 84 -4 46 -6Z"
            fill="#d3b076"
            stroke="none"
          />
          <path
            d="M52 -18Q62 -26 66 -36M72 -16Q84 -24 90 -36M92 -17Q102 -22 108 -29"
            fill="none"
            stroke="#c9a468"
          />
        </g>
        <g class={{ motion }} style:transform="translate(58px, -40px) rotate({DROOP[mood]}deg)">
          <path d="M0 -10C16 -24 46 -20 62 -4C48 16 18 20 0 10Z" fill="#765c4a" />
          <path d="M12 -3C24 -12 40 -10 50 -3C40 7 24 8 12 -3Z" fill="#dca58e" stroke="none" />
        </g>
      </g>
    {/each}
    <path d={mirrored("M0 70L22 76L19 100L11 95L7 109L0 102")} fill="#5f4839" />
    <path
      d={mirrored("M0 -88C42 -88 66 -68 68 -30C68 -16 74 -4 82 4L73 8L80 20L66 24L50 60L0 60")}
      fill="url(#{id}-fur)"
    />
    <path
      d="M-28 -80Q-36 -90 -34 -102Q-24 -96 -16 -94Q-14 -108 -2 -114Q-2 -102 4 -96Q14 -106 28 -104Q22 -94 26 -80L14 -72L8 -80L-2 -68L-8 -80L-20 -72Z"
      fill="#4a3529"
    />
  </g>
  <path
    d={mirrored("M8 -12C4 -44 20 -54 36 -52C56 -48 60 -24 54 -4Z")}
    fill="#b89c80"
    opacity="0.75"
  />
  <g transform="translate(0 -13) scale(0.98)"><Eyes {mood} {motion} brow="#33231a" bushy /></g>

  <path d={MUZZLE} fill="url(#{id}-muzzle)" stroke="#2e1a0d" stroke-width="2.2" />
  <ellipse cx="-53" cy="40" rx="16" ry="14" fill="url(#{id}-blush)" />
  <ellipse cx="53" cy="40" rx="16" ry="14" fill="url(#{id}-blush)" />
  <path
    d={mirrored("M17 30C14 18 30 12 38 20C43 28 32 27 28 33C25 38 18 36 17 30Z")}
    fill="#3a2010"
  />
  <path d="M-22 5Q-8 -1 8 1" fill="none" stroke="#fff" stroke-width="4" opacity="0.45" />
  <g stroke="#3a2010" stroke-width="3.2">
    {#if jaw}
      <clipPath id="{id}-mouth"><path d={lip + jaw} /></clipPath>
      <g clip-path="url(#{id}-mouth)" stroke="none">
        <path d={lip + jaw} fill="#5e1c14" />
        <ellipse cy="82" rx="20" ry="10" fill="#e2766a" />
        <path d={lip} fill="none" stroke="#fffdf6" stroke-width={mood === "wince" ? 22 : 14} />
      </g>
    {/if}
    <path d={lip + (jaw ?? "")} fill="none" />
  </g>

  <!-- An ear of wheat, in the corner of his mouth. -->
  <g transform="translate({mood === 'idle' ? '38 58' : '34 62'}) rotate({62 + DROOP[mood]})">
    <path d="M0 0V-44" stroke="#5a3510" stroke-width="4.6" />
    <path d="M0 0V-44" stroke="#f3c24e" stroke-width="2.4" />
    <g fill="#f3c24e" stroke="#5a3510" stroke-width="1.2">
      <ellipse cy="-70" rx="3.6" ry="7" />
      {#each [-60, -51, -42] as y (y)}
        <path d={mirrored(`M0 ${y + 4}Q10 ${y + 1} 9 ${y - 10}Q0 ${y - 6} 0 ${y + 4}Z`)} />
      {/each}
    </g>
  </g>
</Figure>

<style>
  .motion {
    transition: transform 0.35s ease-out;
  }
</style>
