<!-- @component Quincy or a neighbour, in the same box. The neighbours are fetched when first needed. -->
<script lang="ts" module>
  let neighbours = $state.raw<typeof import("./neighbours") | null>(null);

  function fetchNeighbours(): void {
    // Without them the chair is bare, but the game goes on, and the next chair tries again.
    import("./neighbours").then((module) => (neighbours = module)).catch(() => null);
  }
</script>

<script lang="ts">
  import type { FigureProps } from "./mood";
  import type { ComputerName } from "./names";
  import Quincy from "./Quincy.svelte";

  const { name, ...figure }: FigureProps & { name: ComputerName } = $props();

  const Who = $derived(name === "Quincy" ? Quincy : neighbours?.[name]);
  $effect(() => {
    if (!Who) fetchNeighbours();
  });
</script>

{#if Who}<Who {...figure} />{/if}
