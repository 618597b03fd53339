<!-- @component Two paws, 4:1, to lay over the foot of a fan of cards: a computer player's, or with `seed` that visitor's. -->
<script lang="ts">
  import Picture from "../Picture.svelte";
  import type { ComputerName } from "./names";
  import { visitor } from "./visitors";

  const { name = "Quincy", seed }: { name?: ComputerName; seed?: string } = $props();

  const PAW = {
    outline:
      "M26 -4C24 -18 6 -22 -12 -18C-24 -17 -26 -8 -19 -6C-30 -4 -30 6 -20 7C-26 11 -22 19 -10 19C10 21 28 14 26 -4Z",
    creases: "M-19 -6L-6 -6M-20 7L-6 6",
  };
  const OWN = {
    Quincy: { ...PAW, paw: "#8a5834", wool: "#f5ead0" },
    Mabel: {
      outline:
        "M26 -4C24 -18 6 -22 -24 -18Q-24 -11 -15 -8Q-26 -7 -33 -3Q-28 4 -17 4Q-24 7 -28 12Q-20 17 -10 14L-13 19C10 22 28 14 26 -4Z",
      creases: "M-15 -8L2 -7M-17 4L2 3M-10 14L4 11",
      paw: "#e2ac5c",
      wool: "#82498a",
    },
    Otis: {
      outline:
        "M26 -4C24 -18 6 -21 -10 -18Q-26 -14 -28 -3L-17 0L-28 4Q-24 17 -10 19C10 21 28 14 26 -4Z",
      creases: "M-17 0L-7 0M-3 -19Q-10 0 -3 19",
      paw: "#765c4a",
      wool: "#4a8449",
    },
  };
  const { outline, creases, paw, wool } = $derived(
    seed === undefined ? OWN[name] : { ...PAW, ...visitor(seed) },
  );
</script>

<Picture viewBox="-100 -25 200 50">
  {#each [-1, 1] as side (side)}
    <g transform="scale({side} 1) translate(67 0) rotate(-14)" stroke="#2e1a0d" stroke-width="2">
      <path d={outline} fill={paw} />
      <rect x="15" y="-19" width="14" height="37" rx="6" fill={wool} />
      <path d={creases} fill="none" />
      <path d="M-6 -14Q3 -16 10 -13" fill="none" stroke="#fff" stroke-width="3" opacity="0.18" />
    </g>
  {/each}
</Picture>
