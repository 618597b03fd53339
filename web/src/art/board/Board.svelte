<!--
@component
The cribbage board. It keeps its shape, centred in its box: "compact" is 3.5:1 and suits widths up to
about 700 px, and "wide" is 7:1. A peg takes 480 ms to hop, and rises a little above the box.
-->
<script lang="ts">
  import { USUAL_GAME, type Variant } from "../../api/protocol";
  import { upTo } from "../draw";
  import Picture from "../Picture.svelte";
  import BoardFace from "./BoardFace.svelte";
  import PegPair from "./PegPair.svelte";
  import type { Scores } from "./pegs";
  import { holeAt, trackOf, type Shape } from "./track";

  interface Props {
    /** Each side's [back, front] scores, the player's own first. 0 is a start hole. */
    pegs: Scores[];
    skunks: boolean;
    motion: boolean;
    shape?: Shape;
    variant?: Variant;
    /** Marks the usual game's par holes. */
    par?: boolean;
  }
  const { pegs, skunks, motion, shape = "compact", variant = USUAL_GAME, par }: Props = $props();

  // Derived apart, so that a new snapshot of the same game does not redraw the board.
  const target = $derived(variant.target);
  const lanes = $derived(pegs.length);
  const track = $derived(trackOf(shape, target, lanes));
  const viewBox = $derived(`0 0 ${track.width} ${track.height}`);
  // The lanes change sides at each bend, and the nearer pegs must be drawn over the farther.
  const pegged = $derived(upTo(lanes).map((lane) => holeAt(track, pegs[lane][1], lane)));
  const farToNear = $derived(upTo(lanes).sort((a, b) => pegged[a].y - pegged[b].y));
  const fronts = $derived(pegged.filter((_, lane) => pegs[lane][1]));
</script>

<div class="board-art">
  <Picture {viewBox} spill>
    <BoardFace {track} skunks={skunks ? variant : null} {fronts} {par} />
  </Picture>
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
