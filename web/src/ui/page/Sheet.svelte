<!-- @component A sheet of paper on the table. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title?: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class="paper" aria-labelledby={title ? id : undefined}>
  {#if title}<h2 {id}>{title}</h2>{/if}
  {@render children()}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
    align-content: start;
    padding: 0.9rem clamp(0.65rem, 3vw, 1.2rem) 1.1rem;
    border-radius: 0.5rem;
    box-shadow:
      inset 0 0 1.2rem #7a4d2a33,
      var(--raised);
    overflow-wrap: break-word;
  }
  h2 {
    padding-bottom: 0.3rem;
    border-bottom: 3px double #9c2d1f80;
    color: #8f2416;
    font-size: 1.25rem;
    font-weight: 800;
  }
  section :global(.aside) {
    color: var(--ink-soft);
    font-size: 0.95rem;
  }
  section :global(.trouble) {
    color: #8f2416;
    font-weight: 700;
  }
</style>
