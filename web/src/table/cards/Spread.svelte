<!--
@component
Lays its children out as a row of cards, as large as the box allows. They overlap when they must,
but never so far as to hide an index.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";

  interface Props extends HTMLAttributes<HTMLDivElement> {
    count: number;
    /** The cards are sized for this many, so that they do not grow as they go. */
    room?: number;
    /** The least and the most of a card's width from one card to the next. */
    steps: [number, number];
    /** The height of the box in card widths: 1.4, and whatever is needed to lift them. */
    height: number;
    align?: "start" | "center" | "end";
    children: Snippet;
  }
  const {
    count,
    room = count,
    steps,
    height,
    align = "center",
    children,
    ...rest
  }: Props = $props();
</script>

<div class="box">
  <div
    class="spread"
    style:--gaps={Math.max(count - 1, 1)}
    style:--span={1 + (Math.max(room, count) - 1) * steps[0]}
    style:--widest={steps[1]}
    style:--height={height}
    style:align-items={align}
    {...rest}
  >
    {@render children()}
  </div>
</div>

<style>
  .box {
    height: 100%;
    container-type: size;
  }
  .spread {
    --card-width: min(100cqh / var(--height), 100cqw / var(--span), 7.5rem);
    --step: min(var(--card-width) * var(--widest), (100cqw - var(--card-width)) / var(--gaps));
    display: flex;
    justify-content: center;
    height: 100%;
  }
  .spread > :global(*) {
    flex: none;
  }
  .spread > :global(* + *) {
    margin-left: calc(var(--step) - var(--card-width));
  }
</style>
