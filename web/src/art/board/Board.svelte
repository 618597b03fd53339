<!--
@component
The cribbage board. It keeps its shape, centred in its box: "compact" is 3.5:1 and suits widths up to
about 700 px, and "wide" is 7:1. A peg takes 480 ms to hop, and rises a little above the box.
-->
<script lang="ts">
  import { USUAL_GAME, type Variant } from "../../api/protocol";
  import Picture from "../Picture.svelte";
  import BoardFace from "./BoardFace.svelte";
  import PegPair from "./PegPair.svelte";
  import type { Scores } from "./pegs";
  import { heading, holeAt, trackOf, type Lane, type Shape } from "./track";

  interface Props {
    /** Each player's [back, front] scores. 0 is a start hole. */
    pegs: Record<Lane, Scores>;
    skunks: boolean;
    motion: boolean;
    shape?: Shape;
    variant?: Variant;
  }
  const { pegs, skunks, motion, shape = "compact", variant = USUAL_GAME }: Props = $props();

  // Derived apart, so that a new snapshot of the same game does not redraw the board.
  const target = $derived(variant.target);
  const track = $derived(trackOf(shape, target));
  const viewBox = $derived(`0 0 ${track.width} ${track.height}`);
  // The lanes change sides at each bend, and the nearer pegs must be drawn over the farther.
  const farToNear: Lane[] = $derived(
    heading(track, pegs.mine[1]) > 0 ? ["theirs", "mine"] : ["mine", "theirs"],
  );
  const fronts = $derived(
    farToNear.filter((lane) => pegs[lane][1]).map((lane) => holeAt(track, pegs[lane][1], lane)),
  );
</script>

<div class="board-art">
  <Picture {viewBox} spill><BoardFace {track} skunks={skunks ? variant : null} {fronts} /></Picture>
  <div class="pegs">
    <Picture {viewBox} spill>
      {#each farToNear as lane (lane)}<PegPair {track} {lane} scores={pegs[lane]} {motion} />{/each}
    </Picture>
  </div>
</div>

<style>
  .board-art {
    position: relative;
    width: 100%;
    height: 100%;
  }
  /* A layer of their own, so that a hop does not repaint the wood. */
  .pegs {
    position: absolute;
    inset: 0;
    pointer-events: none;
    will-change: transform;
  }
</style>
