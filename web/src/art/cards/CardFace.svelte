<!--
@component
A card such as "5H" or "TS", 5:7, with corners rounded at 8% of its width. The index keeps within the left 38%.
-->
<script lang="ts">
  import Sprig from "../Sprig.svelte";
  import Blank from "./Blank.svelte";
  import { suitSign } from "./suits";

  const { card, fourColour = false }: { card: string; fourColour?: boolean } = $props();

  const COURTS = import.meta.glob<string>("./courts/*.webp", { eager: true, import: "default" });
  // These ranks are too broad for the corner, and are narrowed to fit it.
  const WIDTHS: Record<string, number> = { A: 31, T: 33, Q: 31, K: 31 };

  const rank = $derived(card[0]);
  const sign = $derived(suitSign(card[1], fourColour));
  const court = $derived(COURTS[`./courts/${card}.webp`]);
</script>

<Blank>
  {#if court}
    <image href={court} width="100" height="140" />
  {:else}
    <path
      d="M42 6H90Q94 6 94 10V130Q94 134 90 134H10Q6 134 6 130V78"
      fill="none"
      stroke="#d9bd7c"
      stroke-width="0.8"
    />
    <g transform="translate(62 {rank === 'A' ? 90 : 93})">
      {#if rank === "A"}
        <g transform="translate(0 33) scale(0.72)"><Sprig colour="#c9973a" leaves={8} /></g>
      {/if}
      <g transform={rank === "A" ? "translate(0 4) scale(0.38)" : "scale(0.56)"}>
        <path d={sign.path} fill={sign.colour} />
      </g>
    </g>
  {/if}
  <g fill={sign.colour}>
    <text
      x={rank === "T" ? 20.8 : 21}
      y="37"
      font-size="40"
      letter-spacing={rank === "T" ? -3 : 0}
      textLength={WIDTHS[rank]}
      lengthAdjust="spacingAndGlyphs"
    >
      {rank === "T" ? 10 : rank}
    </text>
    <path d={sign.path} transform="translate(21 59) scale(0.28)" />
  </g>
</Blank>
