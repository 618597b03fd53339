<!-- @component The game's name on a signboard, 2:1. -->
<script lang="ts">
  import Chickadee from "./Chickadee.svelte";
  import { dot, upTo } from "./draw";
  import Picture from "./Picture.svelte";
  import MapleLeaf from "./scenery/MapleLeaf.svelte";
  import Signboard from "./scenery/Signboard.svelte";

  const id = $props.id();
  const HOLES = upTo(25)
    .map((i) => dot(-168 + 12 * (i + Math.floor(i / 5)), 80, 2.6))
    .join("");
</script>

<Picture viewBox="-260 -150 520 260" spill>
  <linearGradient id="{id}-gilt" x2="0" y2="1">
    <stop offset="0.2" stop-color="#ffe9a3" />
    <stop offset="0.8" stop-color="#e0a030" />
  </linearGradient>
  <path id="{id}-arch" d="M-220 -18Q0 -74 220 -18" fill="none" />
  {#each [-1, 1] as side (side)}
    <g transform="scale({side} 1)" stroke="#3d1d0a" stroke-width="1.2">
      <g transform="translate(70 -106) rotate(66) scale(0.8)"><MapleLeaf colour="#edb640" /></g>
      <g transform="translate(46 -113) rotate(36) scale(0.9)"><MapleLeaf colour="#d5532f" /></g>
    </g>
  {/each}
  <g transform="translate(0 16)"><Signboard w={250} h={86} arch={30} /></g>
  <g transform="translate(3 -103) scale(0.68)"><Chickadee /></g>
  <g font-family="Rye, serif" font-weight="400">
    <text font-size="41" fill="#f6ecd3">
      <textPath href="#{id}-arch" startOffset="50%">Chickadee Hill</textPath>
    </text>
    <text x="3" y="50" font-size="88" fill="#0c211d">Cribbage</text>
    <text y="46" font-size="88" fill="url(#{id}-gilt)">Cribbage</text>
  </g>
  <path d={HOLES} fill="#e0a93b" />
</Picture>
