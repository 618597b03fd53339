<!-- @component Mabel, the barn owl who is postmistress. -->
<script lang="ts">
  import { dot, LEAF, mirrored, upTo } from "../../draw";
  import Eyes from "../Eyes.svelte";
  import Figure from "../Figure.svelte";
  import type { FigureProps, Mood } from "../mood";
  import Shawl from "./Shawl.svelte";

  const { mood = "idle", motion = true, portrait }: FigureProps = $props();
  const id = $props.id();

  /** The line of the mouth behind the beak, and the lower bill when it is open. */
  const MOUTHS: Record<Mood, { lip: string; jaw?: string }> = {
    idle: { lip: "M-27 30Q-18 44 0 42Q18 44 27 30" },
    thinking: { lip: "M-19 42Q-8 43 0 41Q14 42 23 33" },
    pleased: { lip: "M-28 28Q-16 38 0 36Q16 38 28 28", jaw: "C22 68 -22 68 -28 28" },
    wince: { lip: "M-24 46Q-14 36 0 38Q14 37 23 42", jaw: "C22 60 -20 62 -24 46" },
    won: { lip: "M-31 25Q-16 37 0 34Q16 37 31 25", jaw: "C28 78 -28 78 -31 25" },
    lost: { lip: "M-23 46Q-14 38 0 40Q14 38 23 46" },
  };
  const { lip, jaw } = $derived(MOUTHS[mood]);
  const FLUFF: Record<Mood, number> = {
    idle: 1,
    thinking: 0.98,
    pleased: 1.02,
    wince: 1.09,
    won: 1.05,
    lost: 0.92,
  };

  const FEATHER = mirrored("M0 -34C10 -30 15 -14 11 8L0 8");
  /** The rows of feathers round her neck: how far out each stands, and its colour. */
  const RUFF = [
    [96, "#c78638"],
    [78, "#f7e6c0"],
  ] as const;
  const FACE = mirrored("M0 -42C14 -76 80 -76 84 -14C86 34 44 66 0 80");
  const SPECKLES = [
    [20, -76],
    [38, -79],
    [56, -71],
    [72, -60],
    [86, -42],
    [93, -22],
    [93, 0],
    [0, -66],
  ]
    .map(([x, y]) => dot(x, y, 2) + dot(-x, y, 2))
    .join("");
</script>

<Figure {mood} {motion} {portrait} spread={FLUFF[mood]}>
  {#snippet behind()}
    {#each RUFF as [reach, fill] (reach)}
      {#each upTo(14) as i (i)}
        {const turn = $derived((i % 2 ? -1 : 1) * (134 - 12 * (i >> 1) + (reach % 12)))}
        <g transform="rotate({turn}) translate(0 {-reach + 2.6 * (i >> 1)}) rotate({turn / 4})">
          <path d={FEATHER} {fill} stroke="#2e1a0d" stroke-width="1.8" />
          <path d="M0 -4V-24" stroke="#8a5226" stroke-width="1.4" opacity="0.6" />
        </g>
      {/each}
    {/each}
  {/snippet}
  {#snippet shoulders()}<Shawl />{/snippet}

  <radialGradient id="{id}-down" gradientUnits="userSpaceOnUse" cx="-8" cy="-30" r="125">
    <stop offset="0.4" stop-color="#ebb968" />
    <stop offset="1" stop-color="#c78638" />
  </radialGradient>
  <radialGradient id="{id}-face" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="92">
    <stop offset="0.62" stop-color="#fffaf0" />
    <stop offset="1" stop-color="#f0dcb4" />
  </radialGradient>
  <radialGradient id="{id}-blush">
    <stop offset="0.3" stop-color="#ee8078" stop-opacity="0.6" />
    <stop offset="1" stop-color="#ee8078" stop-opacity="0" />
  </radialGradient>

  <path
    d={mirrored("M0 -92C58 -92 100 -66 100 -10C100 46 54 82 0 85")}
    fill="url(#{id}-down)"
    stroke="#2e1a0d"
    stroke-width="2.2"
  />
  <path d={SPECKLES} fill="#fffaf0" />
  <path d={FACE} fill="none" stroke="#8a5226" stroke-width="9" stroke-dasharray="0 7" />
  <path d={FACE} fill="url(#{id}-face)" stroke="#8a5226" stroke-width="3" />
  <path
    d={mirrored("M8 6C4 -22 18 -38 38 -36C60 -34 66 -10 58 4C50 18 22 22 8 6Z")}
    fill="#e9c48c"
    opacity="0.55"
  />
  <path
    d={mirrored("M66 -30L74 -35M69 -16L77 -17M68 -2L76 1M38 46L42 52M26 55L28 61M0 -38L0 -8")}
    stroke="#d9b77e"
    stroke-width="2"
  />
  <ellipse cx="-52" cy="26" rx="20" ry="14" fill="url(#{id}-blush)" />
  <ellipse cx="52" cy="26" rx="20" ry="14" fill="url(#{id}-blush)" />
  <g transform="translate(0 6) scale(1.16)"><Eyes {mood} {motion} brow="#8a5226" lashes /></g>

  <g stroke="#3a2010" stroke-width="2.6">
    {#if jaw}
      <path d={lip + jaw} fill="#5e1c14" />
      {#if mood !== "wince"}
        <ellipse cy={mood === "won" ? 57 : 52} rx="10" ry="4.5" fill="#e2766a" stroke="none" />
      {/if}
    {/if}
    <path d={lip} fill="none" stroke-width="3" />
    <path d={mirrored("M0 6C8 6 14 14 14 22C14 32 5 42 0 49")} fill="#f0a63c" stroke-width="2.2" />
  </g>
  <path d="M3 10C14 18 10 32 1 44C5 32 7 20 3 10Z" fill="#cf7a22" />
  <path d="M-5 14Q-8 19 -7 25" fill="none" stroke="#fff" stroke-width="2.6" opacity="0.6" />

  <g transform="translate(-14 -82) rotate(-10)" stroke="#2e1a0d" stroke-width="2.2">
    <g transform="translate(44 -30) rotate(24)" stroke-width="1.6">
      <rect x="-19" y="-14" width="42" height="28" rx="2" fill="#fffaf0" />
      <path d="M-19 -14L2 3L23 -14" fill="none" />
      <circle cx="2" cy="2" r="4.5" fill="#b23a2a" />
    </g>
    <path d={mirrored("M0 -8C30 -8 68 -4 70 6C66 16 30 14 0 14")} fill="#5a3260" />
    <path d={mirrored("M0 -42C30 -42 42 -30 44 0Q24 7 0 7")} fill="#82498a" />
    <path d={mirrored("M0 -8Q24 -8 42 -15L44 0Q24 7 0 7")} fill="#f3c24e" stroke-width="1.6" />
    <path d="M-26 -28Q-16 -36 -2 -35" fill="none" stroke="#fff" stroke-width="3.4" opacity="0.3" />
    <g transform="translate(-36 -6)" stroke-width="1.2">
      <path d={LEAF} transform="rotate(-70) scale(1.5)" fill="#5c9445" />
      {#each upTo(7) as petal (petal)}
        <ellipse cy="-10" rx="5" ry="7.5" transform="rotate({petal * 51.4})" fill="#fffaf0" />
      {/each}
      <circle r="5.5" fill="#e0782b" />
    </g>
  </g>
</Figure>
