<!-- @component A string of autumn leaves, as tall as its box and up to 120 times as wide. -->
<script lang="ts">
  import { upTo } from "../draw";
  import MapleLeaf from "./MapleLeaf.svelte";

  const id = $props.id();
  const COLOURS = ["#d5532f", "#edb640", "#b8382a", "#e68a2e", "#a9ab45"];
</script>

<svg viewBox="-2400 0 4800 40" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
  <pattern id="{id}-swag" width="160" height="40" patternUnits="userSpaceOnUse">
    <path d="M0 1Q80 29 160 1" fill="none" stroke="#d9bd85" stroke-width="1.3" />
    {#each upTo(5) as i (i)}
      {const t = $derived((i + 0.5) / 5)}
      <g
        transform="translate({160 * t} {12 + 56 * t * (1 - t)}) rotate({204 - 12 * i}) scale(0.56)"
        stroke="#3d1d0a"
        stroke-width="1.5"
        stroke-linejoin="round"
      >
        <MapleLeaf colour={COLOURS[i]} />
      </g>
    {/each}
  </pattern>
  <rect x="-2400" width="4800" height="40" fill="url(#{id}-swag)" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
