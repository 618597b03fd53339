<!-- @component Two stacks of papers: side by side where there is room, and else one above the other. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { left, right }: { left: Snippet; right: Snippet } = $props();
</script>

<div class="columns">
  <div>{@render left()}</div>
  <div>{@render right()}</div>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--gap);
    align-content: start;
  }
  div:empty {
    display: none;
  }
  .columns {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  }
</style>
