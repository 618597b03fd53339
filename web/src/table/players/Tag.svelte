<!-- @component A word pinned beside a player. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { kind, children }: { kind: "crib" | "partner" | "go" | "plain"; children: Snippet } =
    $props();
</script>

<span class={kind} data-tag={kind}>{@render children()}</span>

<style>
  span {
    display: block;
    padding: 0 0.35em;
    border-radius: 0.3rem;
    box-shadow: 0 1px 3px #000a;
    font-size: var(--tag-text, 0.78rem);
    font-weight: 800;
    line-height: 1.2;
    white-space: nowrap;
  }
  .crib {
    color: var(--ink);
    background: var(--gold-light);
  }
  .partner {
    color: #fff;
    background: var(--deep-0);
  }
  .plain {
    background: var(--wood-dark);
    font-weight: 600;
  }
  .go {
    padding: 0 0.3em;
    border: 1.5px solid var(--ink);
    border-radius: 1em;
    color: var(--ink);
    background: var(--card);
    font-size: calc(var(--tag-text, 0.78rem) * 1.15);
    font-weight: 900;
  }
</style>
