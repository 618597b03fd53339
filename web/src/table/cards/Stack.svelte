<!-- @component A place on the table for the deck or the crib, with its name beneath. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { fit } from "../../ui/fit";

  interface Props {
    label: string;
    /** Its name as a place that cards travel from. */
    spot: string;
    /** Makes the cards a shortcut for a button that does the same. */
    ontap?: () => void;
    /** The side of the table that it is on. In a low, wide box its name then stands beside it. */
    side?: "left" | "right";
    children: Snippet;
  }
  const { label, spot, ontap, side, children }: Props = $props();
</script>

<div class="box">
  <div class={["stack", side]}>
    <div
      class={["cards", { inviting: ontap }]}
      data-spot={spot}
      role="presentation"
      onclick={ontap}
    >
      {@render children()}
    </div>
    <p {@attach fit(label)}>{label}</p>
  </div>
</div>

<style>
  .box {
    height: 100%;
    container-type: size;
  }
  .stack {
    --label: var(--stack-label, 1.6rem);
    --card-width: min((100cqh - var(--label) - 0.3rem) / 1.4, 86cqw, 5.4rem);
    display: grid;
    grid-template: auto var(--label) / 100%;
    place-content: center;
    justify-items: center;
    height: 100%;
  }
  .cards {
    display: grid;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: calc(var(--card-width) * 0.08);
    outline: 2px dashed #f6ecd373;
    outline-offset: -4px;
    background: #0b211d33;
  }
  .cards:has(> :global(*)) {
    outline: 0;
  }
  .cards > :global(*) {
    grid-area: 1 / 1;
  }
  .inviting {
    box-shadow:
      0 0 0 4px var(--gold-light),
      0 0 1.3rem 4px var(--gold-light);
    cursor: pointer;
  }
  p {
    align-self: start;
    max-width: 100%;
    max-height: var(--label);
    padding-top: 0.35rem;
    font-size: calc(var(--stack-text, 1rem) * var(--fit, 1));
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
  }
  @container (min-aspect-ratio: 5/4) and (min-width: 7rem) {
    .left,
    .right {
      --label: 2.6rem;
      --card-width: min(100cqh / 1.45, 44cqw);
      display: flex;
      gap: 0.5rem;
      align-items: center;
      justify-content: flex-start;
      & .cards {
        flex: none;
      }
      & p {
        align-self: center;
        min-width: 0;
        padding: 0;
        text-align: left;
      }
    }
    .right {
      flex-direction: row-reverse;
      & p {
        text-align: right;
      }
    }
  }
</style>
