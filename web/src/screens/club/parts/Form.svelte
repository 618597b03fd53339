<!-- @component Fields and buttons, one above another. Enter sends it, once. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    onsubmit: () => unknown;
    busy: boolean;
    id?: string;
    children: Snippet;
  }
  const { onsubmit, busy, id, children }: Props = $props();
</script>

<form {id} onsubmit={(event) => (event.preventDefault(), busy || onsubmit())}>
  {@render children()}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8rem;
    overflow-wrap: anywhere;
  }
</style>
