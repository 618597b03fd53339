<!-- @component A row of buttons that wraps. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { centred = false, children }: { centred?: boolean; children: Snippet } = $props();
</script>

<div class={{ centred }}>{@render children()}</div>

<style>
  div {
    --button-pad: 0.8em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem 0.6rem;
    align-items: center;
  }
  .centred {
    justify-content: center;
  }
  @media (max-width: 520px) {
    div > :global(button) {
      flex-grow: 1;
    }
  }
</style>
