<!-- @component Quincy's nose, whiskers, front teeth and mouth. -->
<script lang="ts">
  import { dot, mirrored } from "../draw";
  import type { Mood } from "./mood";

  const { mood }: { mood: Mood } = $props();

  const CREAM = "#f7e6c0";
  /** The upper lip, from left to right, and the lower one when the mouth is open. */
  const MOUTHS: Record<Mood, { lip: string; jaw?: string }> = {
    idle: { lip: "M-34 36C-26 51 -8 51 0 43C8 51 26 51 34 36" },
    thinking: { lip: "M-22 49C-14 50 -6 48 0 44C8 48 20 46 27 38" },
    pleased: { lip: "M-37 32C-28 48 -8 50 0 43C8 50 28 48 37 32", jaw: "C28 76 -28 76 -37 32" },
    wince: { lip: "M-33 52C-24 41 -8 48 0 44C8 47 20 44 31 47", jaw: "C34 66 -30 68 -33 52" },
    won: { lip: "M-40 29C-30 46 -8 49 0 42C8 49 30 46 40 29", jaw: "C36 87 -36 87 -40 29" },
    lost: { lip: "M-29 42C-22 51 -8 50 0 44C8 50 21 50 30 38" },
  };
  const { lip, jaw } = $derived(MOUTHS[mood]);
</script>

<path d={mirrored("M0 -10C11 -10 13 4 26 11C54 24 52 54 32 66C22 75 10 78 0 78")} fill={CREAM} />
<g stroke="#3a2010" stroke-width="3">
  {#if jaw}
    <path d={lip + jaw} fill="#5e1c14" />
    {#if mood !== "wince"}
      <ellipse
        cy={mood === "won" ? 65 : 61}
        rx="14"
        ry={mood === "won" ? 6 : 3.5}
        fill="#e2766a"
        stroke="none"
      />
    {/if}
  {/if}
  <path d="M-9 43V55Q-9 58 -6 58H6Q9 58 9 55V43M0 44V58" fill="#fffdf6" stroke-width="1.6" />
  <path d="{lip}L20 30H-20Z" fill={CREAM} stroke="none" />
  <path d="{lip}M0 32V43" fill="none" />
</g>
<path d={mirrored("M0 8C12 8 20 10 20 17C20 26 8 34 0 34")} fill="#2b1810" />
<path d="M-12 15Q-5 11 4 13" fill="none" stroke="#fff" stroke-width="3.4" opacity="0.5" />
<path d={[-1, 1].map((s) => dot(24 * s, 30, 1.1) + dot(18 * s, 37, 1.1)).join("")} fill="#a5794a" />
<path
  d={mirrored("M46 30Q72 22 98 25M47 37Q72 36 95 44M45 44Q64 48 82 60")}
  fill="none"
  stroke="#fdf4dc"
  stroke-width="1.3"
  opacity="0.85"
/>
