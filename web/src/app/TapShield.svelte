<!-- @component Lies unseen under the finger while a second tap would be half of a double tap. -->
<script lang="ts">
  import { doubleTap, RADIUS } from "../ui/doubleTap.svelte";
</script>

{#if doubleTap.place}
  <!-- A press on it would otherwise take the focus from the next move. -->
  <div
    aria-hidden="true"
    style:left="{doubleTap.place.x - RADIUS}px"
    style:top="{doubleTap.place.y - RADIUS}px"
    style:width="{2 * RADIUS}px"
    onmousedown={(event) => event.preventDefault()}
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 30;
    aspect-ratio: 1;
    border-radius: 50%;
    touch-action: manipulation;
  }
</style>
