<!-- @component A heading within a dialog, ruled off like a ledger's. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<h3>{@render children()}</h3>

<style>
  h3 {
    padding-bottom: 0.25rem;
    border-bottom: 3px double #9c2d1f80;
    color: #8f2416;
    font-size: 1.2rem;
    font-weight: 800;
  }
</style>
