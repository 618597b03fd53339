<!-- @component A suit sign ("S", "H", "D" or "C") as tall as the capitals of the text round it, for a cream ground. -->
<script lang="ts">
  import { suitSign } from "./suits";

  const { suit, fourColour = false }: { suit: string; fourColour?: boolean } = $props();
  const sign = $derived(suitSign(suit, fourColour));
</script>

<svg viewBox="-52 -52 104 104" aria-hidden="true"><path d={sign.path} fill={sign.colour} /></svg>

<style>
  svg {
    display: inline-block;
    width: 0.86em;
    height: 0.86em;
    vertical-align: -0.07em;
  }
</style>
