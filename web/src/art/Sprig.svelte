<!-- @component A pair of leafy boughs that curve up from the origin, 80 wide, for use inside a drawing. -->
<script lang="ts">
  import { LEAF, upTo } from "./draw";

  /** `leaves` pairs grow on each bough, round a circle of radius 36. */
  const { colour, leaves = 4 }: { colour: string; leaves?: number } = $props();
  const STEP = 15;
  const end = $derived((leaves * STEP * Math.PI) / 180);
</script>

{#each [1, -1] as side (side)}
  <g transform="translate(0 -36) scale({side} 1)" fill={colour}>
    <path
      d="M0 36A36 36 0 0 0 {36 * Math.sin(end)} {36 * Math.cos(end)}"
      fill="none"
      stroke={colour}
    />
    {#each upTo(leaves) as i (i)}
      <g transform="rotate({-STEP * (i + 0.5)}) translate(0 36) scale(0.46)">
        <path d={LEAF} transform="rotate(45)" />
        <path d={LEAF} transform="rotate(122)" />
      </g>
    {/each}
    <path d={LEAF} transform="rotate({-STEP * leaves}) translate(0 36) rotate(85) scale(0.46)" />
  </g>
{/each}
