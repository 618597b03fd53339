<!-- @component Word that something has been done, brought into view. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<p role="status" {@attach (words) => words.scrollIntoView({ block: "nearest" })}>
  {@render children()}
</p>

<style>
  p {
    color: var(--green);
    font-weight: 800;
  }
</style>
