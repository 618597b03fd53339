<!-- @component Two stacks of papers: side by side where there is room, and else one above the other. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    left: Snippet;
    right: Snippet;
    /** The left stack stays in view as the right one scrolls. */
    pinned?: boolean;
  }
  const { left, right, pinned }: Props = $props();
</script>

<div class="columns">
  <div class={{ pinned }}>{@render left()}</div>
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
  @media (min-width: 60rem) {
    .pinned {
      position: sticky;
      top: 0.7rem;
      align-self: start;
    }
  }
  .columns {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  }
</style>
