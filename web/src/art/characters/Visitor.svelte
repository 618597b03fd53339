<!-- @component A woodland visitor chosen by `seed`, in the same 4:3 box as Quincy. Blinks while `motion` is on. -->
<script lang="ts">
  import { mirrored, upTo } from "../draw";
  import Picture from "../Picture.svelte";
  import Eyes from "./Eyes.svelte";
  import Finery from "./Finery.svelte";
  import { SEAT, type FigureProps } from "./mood";
  import { visitor } from "./visitors";

  const { seed, motion = false, portrait }: Omit<FigureProps, "mood"> & { seed: string } = $props();
  const id = $props.id();
  const who = $derived(visitor(seed));
  const KNIT =
    "M-110 124" +
    upTo(11)
      .map(() => "l10 -9l10 9")
      .join("");
</script>

<!-- A hare's ears need a taller square than Quincy's. -->
<Picture viewBox={portrait ? "-140 -160 280 280" : SEAT} anchor="bottom">
  <radialGradient id="{id}-shade" cx="0.45" cy="0.36" r="0.64">
    <stop offset="0.55" stop-color="#3a1a08" stop-opacity="0" />
    <stop offset="1" stop-color="#3a1a08" stop-opacity="0.3" />
  </radialGradient>
  <g stroke="#2e1a0d" stroke-width="2.4">
    <path d={mirrored("M0 54L50 56C96 64 116 92 122 142L0 142")} fill={who.wool} />
    <path
      d={mirrored("M104 90Q118 112 121 140L100 140Q108 114 104 90Z")}
      fill="#3a1a08"
      stroke="none"
      opacity="0.18"
    />
    <path d={KNIT} fill="none" stroke={who.scarf} stroke-width="4" />
    <path d={mirrored("M80 104Q84 122 82 140")} fill="none" opacity="0.4" />
    <path d="M26 90L58 84L66 142H34Z" fill={who.scarf} />
    <path d="M-66 54C-80 78 -54 104 0 104C54 104 80 78 66 54Z" fill={who.scarf} />
    <path d="M-56 80Q-10 102 46 86M33 118L61 114M35 128L63 124" fill="none" opacity="0.3" />
    <g transform="rotate(-3 0 60)">
      <path d={who.ears} fill={who.fur} />
      <path d={who.innerEars[0]} fill={who.innerEars[1]} stroke="none" />
      <path d={who.head} fill={who.fur} />
      <path d="M-16 -68Q-12 -82 -2 -88L-1 -79Q6 -86 15 -86Q11 -78 14 -68" fill={who.fur} />
      <g stroke="none">
        {#each who.marks as [d, fill] (d)}<path {d} fill={fill ?? who.fur} />{/each}
        <path d={who.head} fill="url(#{id}-shade)" />
        <path
          d={mirrored("M44 28C44 16 70 16 70 28C70 38 44 38 44 28Z")}
          fill="#e8705a"
          opacity="0.35"
        />
        <Eyes mood="idle" {motion} brow={who.brow} />
        <path d="M-15 50Q0 76 15 50L0 44Z" fill="#6e2218" />
        <ellipse cy="58.5" rx="7" ry="4" fill="#e2766a" />
        <path d={mirrored("M0 14C9 14 16 16 16 21C16 28 6 35 0 35")} fill={who.nose} />
      </g>
      <path d={mirrored("M0 34L0 43C8 53 24 52 31 39")} fill="none" stroke-width="3" />
      <path d="M-9 20Q-4 17 3 18" fill="none" stroke="#fff" stroke-width="3" opacity="0.5" />
      <Finery hat={who.hat} spectacles={who.spectacles} wool={who.wool} scarf={who.scarf} />
    </g>
  </g>
</Picture>
