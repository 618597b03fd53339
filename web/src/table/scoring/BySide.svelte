<!-- @component A figure for each side, with its peg and its name. -->
<script lang="ts">
  import PegMark from "../../ui/cards/PegMark.svelte";
  import type { Seating } from "../seating";

  const { seating, figures }: { seating: Seating; figures: readonly number[] } = $props();
</script>

{#each seating.sides as side, lane (side)}
  {const name = $derived(seating.many ? seating.sideLabel(side, 12) : seating.sideName(side))}
  <span><PegMark {lane} /> {name} <b>{figures[side]}</b></span>
{/each}
