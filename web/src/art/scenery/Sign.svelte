<!-- @component The shop's sign, 4:1. -->
<script lang="ts">
  import { GLINT } from "../draw";
  import Picture from "../Picture.svelte";
  import Signboard from "./Signboard.svelte";
</script>

<Picture viewBox="-200 -50 400 100" spill>
  <Signboard w={194} h={45} />
  <g font-family="Rye, serif" font-weight="400" font-size="41">
    <text x="1.5" y="7" fill="#0c211d">Chickadee Hill</text>
    <text y="5" fill="#f3c457">Chickadee Hill</text>
  </g>
  <text x="2.5" y="28" font-size="14" letter-spacing="5" fill="#f6ecd3">GENERAL STORE</text>
  {#each [-128, 128] as x (x)}
    <path d={GLINT} transform="translate({x} 23) scale(0.6)" fill="#e0a93b" />
  {/each}
</Picture>
