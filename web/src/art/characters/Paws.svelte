<!-- @component Two paws, 4:1, to lay over the foot of a fan of cards: Quincy's, or with `seed` that visitor's. -->
<script lang="ts">
  import Picture from "../Picture.svelte";
  import { visitor } from "./visitors";

  const { seed }: { seed?: string } = $props();
  const { paw, wool } = $derived(
    seed === undefined ? { paw: "#8a5834", wool: "#f5ead0" } : visitor(seed),
  );
</script>

<Picture viewBox="-100 -25 200 50">
  {#each [-1, 1] as side (side)}
    <g transform="scale({side} 1) translate(67 0) rotate(-14)" stroke="#2e1a0d" stroke-width="2">
      <path
        d="M26 -4C24 -18 6 -22 -12 -18C-24 -17 -26 -8 -19 -6C-30 -4 -30 6 -20 7C-26 11 -22 19 -10 19C10 21 28 14 26 -4Z"
        fill={paw}
      />
      <rect x="15" y="-19" width="14" height="37" rx="6" fill={wool} />
      <path d="M-19 -6L-6 -6M-20 7L-6 6" fill="none" />
      <path d="M-6 -14Q3 -16 10 -13" fill="none" stroke="#fff" stroke-width="3" opacity="0.18" />
    </g>
  {/each}
</Picture>
