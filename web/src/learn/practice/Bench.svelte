<!-- @component Cards straight on the table, with a paper beside them or below. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { screen } from "../../parts/screen.svelte";

  const { children, paper }: { children: Snippet; paper: Snippet } = $props();
</script>

<div class="bench {screen.shape}">
  <div class="cards">{@render children()}</div>
  {@render paper()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    align-items: start;
  }
  .bench {
    gap: var(--gap) calc(1.6 * var(--gap));
  }
  .bench:not(.tall) {
    grid-template-columns: minmax(0, 1.35fr) minmax(0, 1fr);
  }
  .bench.wide {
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
