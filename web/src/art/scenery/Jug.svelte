<!-- @component A pale stoneware jug of maple syrup, 56 by 90, standing on the origin. -->
<script lang="ts">
  import MapleLeaf from "./MapleLeaf.svelte";
</script>

<path d="M8 -72C30 -78 34 -58 22 -50" fill="none" stroke-width="8.5" />
<path d="M8 -72C30 -78 34 -58 22 -50" fill="none" stroke="#f0e2c0" stroke-width="5.5" />
<rect x="-5" y="-90" width="10" height="12" rx="2" fill="#d6a262" />
<path
  d="M-8 -78V-70C-20 -65 -27 -57 -27 -46V-5Q-27 0 -22 0H22Q27 0 27 -5V-46C27 -57 20 -65 8 -70V-78Z"
  fill="#f5ead0"
/>
<rect x="-10" y="-81" width="20" height="6" rx="3" fill="#f5ead0" />
<g stroke="none">
  <path
    d="M8 -69C20 -64 26 -57 26 -46V-5Q26 -1 22 -1H17V-46Q17 -60 8 -69Z"
    fill="#7a4d2a"
    opacity="0.2"
  />
  <path d="M-25 -51Q0 -48 25 -51M-26 -5H26" fill="none" stroke="#24568c" stroke-width="2" />
  <g transform="translate(0 -34) scale(0.6)"><MapleLeaf colour="#c8412a" /></g>
  <text y="-10" font-size="10.5" fill="#24568c">MAPLE</text>
</g>
