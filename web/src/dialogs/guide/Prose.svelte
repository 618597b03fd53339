<!-- @component The setting of the rules and the help: paragraphs, lists and headings. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.65rem;
    font-size: 1.05rem;
    line-height: 1.45;
  }
  div :global(h3:not(:first-child)) {
    margin-top: 0.8rem;
  }
  div > :global(:is(ol, ul)) {
    display: grid;
    gap: 0.4rem;
    padding-left: 1.5rem;
  }
  div :global(::marker) {
    color: #8f2416;
    font-weight: 800;
  }
  div :global(b) {
    font-weight: 800;
  }
</style>
