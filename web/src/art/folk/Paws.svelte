<!-- @component Two paws, 4:1, to lay over the foot of a fan of cards: Quincy's, or with `seed` that visitor's. -->
<script lang="ts">
  import Picture from "../Picture.svelte";
  import { neighbour } from "./neighbours";

  const { seed }: { seed?: string } = $props();
  const fur = $derived(seed === undefined ? "#8a5834" : neighbour(seed).paw);
</script>

<Picture viewBox="-100 -25 200 50">
  {#each [-1, 1] as side (side)}
    <g transform="scale({side} 1) translate(68 0) rotate(12)" stroke="#2e1a0d" stroke-width="2">
      <path
        d="M26 -4C24 -18 6 -22 -12 -18C-24 -17 -26 -8 -19 -6C-30 -4 -30 6 -20 7C-26 11 -22 19 -10 19C10 21 28 14 26 -4Z"
        fill={fur}
      />
      <path d="M-19 -6L-6 -6M-20 7L-6 6" fill="none" />
      <path d="M-6 -14Q10 -16 18 -8" fill="none" stroke="#fff" stroke-width="3" opacity="0.18" />
    </g>
  {/each}
</Picture>
