<!-- @component A glass jar of sweets, 50 by 72, standing on the origin. -->
<script lang="ts">
  import { upTo, wobble } from "../draw";

  const { colours, rows = 4 }: { colours: string[]; rows?: number } = $props();
  const GLASS = "M-16 -60V-56Q-25 -53 -25 -43V-7Q-25 0 -18 0H18Q25 0 25 -7V-43Q25 -53 16 -56V-60Z";
</script>

<path d={GLASS} fill="#d5ebe2" fill-opacity="0.35" />
{#each upTo(rows * 4) as i (i)}
  {const row = $derived(Math.floor(i / 4))}
  {const x = $derived(-17.5 + (i % 4) * 10.6 + (row % 2) * 3.4)}
  {const y = $derived(-7.5 - row * 9.4 - 2 * wobble(i))}
  <circle cx={x} cy={y} r="5.6" fill={colours[(i + row) % colours.length]} stroke-width="0.6" />
  <circle cx={x - 1.6} cy={y - 1.8} r="1.4" fill="#fff" opacity="0.6" stroke="none" />
{/each}
<path d={GLASS} fill="none" stroke="#e4f2ea" stroke-opacity="0.75" />
<path d="M-19 -14V-42Q-19 -48 -14 -50" fill="none" stroke="#fff" stroke-width="3" opacity="0.5" />
<circle cy="-69" r="4.5" fill="#dcb45c" />
<rect x="-19" y="-66" width="38" height="8" rx="3" fill="#dcb45c" />
