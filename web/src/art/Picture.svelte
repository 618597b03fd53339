<!-- @component A drawing that fills its parent's box, keeps its shape and is hidden from screen readers. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    viewBox: string;
    /** The edge of the box that the drawing keeps to when there is height to spare. */
    anchor?: "top" | "middle" | "bottom";
    /** Lets shadows and glows spill out of the box. */
    spill?: boolean;
    children: Snippet;
  }
  const { viewBox, anchor = "middle", spill = false, children }: Props = $props();
  const ALIGN = { top: "xMidYMin", middle: "xMidYMid", bottom: "xMidYMax" };
</script>

<svg {viewBox} preserveAspectRatio={ALIGN[anchor]} class={{ spill }} aria-hidden="true">
  {@render children()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    font-family: var(--font-text);
    font-weight: 800;
    letter-spacing: normal;
    text-anchor: middle;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .spill {
    overflow: visible;
  }
</style>
