<!-- @component One player's two pegs. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Peg from "./Peg.svelte";
  import { holeOf, moved, placed, type Scores } from "./pegs";
  import { holeAt, type Lane, type Track } from "./track";

  interface Props {
    track: Track;
    lane: Lane;
    scores: Scores;
    motion: boolean;
  }
  const { track, lane, scores, motion }: Props = $props();

  /** The back peg is drawn smaller and lower, so that two in neighbouring holes can be told apart. */
  const BEHIND = 0.8;

  let previous = untrack(() => placed(scores));
  const pair = $derived.by(() => (previous = moved(previous, scores)));
</script>

<!-- A change of shape redraws the pegs in place. -->
{#key track}
  {#each [1 - pair.leader, pair.leader] as peg (peg)}
    <Peg
      at={holeAt(track, holeOf(pair, peg), lane)}
      {lane}
      size={track.pegSize * (peg === pair.leader ? 1 : BEHIND)}
      rise={peg === pair.leader ? track.pegRise : 0}
      lifted={pair.lifted}
      {motion}
    />
  {/each}
{/key}
