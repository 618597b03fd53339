<!-- @component The card stock, 100 by 140, on which a face or a back is drawn. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Picture from "../Picture.svelte";

  const { children }: { children: Snippet } = $props();
</script>

<Picture viewBox="0 0 100 140">
  <rect
    x="0.4"
    y="0.4"
    width="99.2"
    height="139.2"
    rx="7.5"
    fill="#fffaf0"
    stroke="#a8946f"
    stroke-width="0.8"
  />
  {@render children()}
</Picture>
