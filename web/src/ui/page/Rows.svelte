<!-- @component A list on a sheet of paper. Each `li` has its words in a `p`, and then its buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<ul aria-label={label}>{@render children()}</ul>

<style>
  ul {
    --button-pad: 0.6em;
    --button-text: 1rem;
    padding: 0;
    list-style: none;
  }
  ul > :global(li) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    justify-content: end;
    padding: 0.5rem 0 0.65rem;
  }
  ul > :global(li + li) {
    border-top: 1px solid var(--rule);
  }
  ul :global(p) {
    flex: 1 1 8.5rem;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  ul :global(b) {
    font-size: 1.1rem;
    font-weight: 800;
  }
  ul :global(small) {
    display: block;
    color: var(--ink-soft);
    font-size: 0.92rem;
  }
</style>
