<!-- @component Points floating up from the cards that made them. -->
<script lang="ts">
  import type { Award } from "../../api/protocol";
  import { screen } from "../../ui/screen.svelte";
  import { lineName } from "../../ui/words";

  interface Props {
    award: Award;
    lane: number;
    /** The starter lies on the right. */
    mirrored: boolean;
  }
  const { award, lane, mirrored }: Props = $props();
</script>

<div
  class={[screen.shape, { mirrored, heels: award.part === "heels" }]}
  style:background="var(--deep-{lane})"
  style:--pace={screen.pace}
  aria-hidden="true"
>
  {#each award.lines as line (line.kind)}<span>{lineName(line)} <b>+{line.points}</b></span>{/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 3;
    top: 0;
    left: 50%;
    display: flex;
    gap: 0.7em;
    padding: 0.15em 0.8em;
    border: 2px solid var(--card);
    border-radius: 1.2em;
    color: #fff;
    box-shadow: var(--raised);
    font-size: 1.2rem;
    font-weight: 700;
    white-space: nowrap;
    translate: -50% -100%;
    opacity: 0;
    pointer-events: none;
    animation: float calc(1s + 0.9s * var(--pace)) ease-out;
  }
  /* The count stands over the middle of the pile, and must stay in view. */
  .tall:not(.short, .heels) {
    right: 0;
    left: auto;
    flex-direction: column;
    gap: 0;
    translate: 0 -100%;
  }
  .heels {
    left: 0;
    translate: 0 -100%;
  }
  .heels.mirrored {
    right: 0;
    left: auto;
  }
  b {
    font-weight: 900;
  }
  @keyframes float {
    0% {
      transform: translateY(4rem) scale(0.5);
      opacity: 0;
    }
    18% {
      transform: translateY(1.1rem);
      opacity: 1;
    }
    85% {
      opacity: 1;
    }
    100% {
      transform: translateY(0);
      opacity: 0;
    }
  }
</style>
