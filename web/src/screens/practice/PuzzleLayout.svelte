<!-- @component Cards straight on the table, with a paper beside them or below. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { screen } from "../../ui/screen.svelte";

  const { children, paper }: { children: Snippet; paper: Snippet } = $props();
</script>

<div class="puzzle-layout {screen.shape}">
  <div class="cards">{@render children()}</div>
  {@render paper()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    align-items: start;
  }
  .puzzle-layout {
    gap: var(--gap) calc(1.6 * var(--gap));
  }
  .puzzle-layout:not(.tall) {
    grid-template-columns: minmax(0, 1.35fr) minmax(0, 1fr);
  }
  .puzzle-layout.wide {
    align-items: center;
  }
  .cards {
    gap: 0.3rem;
    align-content: start;
  }
  .wide .cards {
    gap: 0.6rem;
  }
</style>
