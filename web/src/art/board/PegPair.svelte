<!-- @component One side's two pegs. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Peg from "./Peg.svelte";
  import { holeOf, moved, placed, type Scores } from "./pegs";
  import { holeAt, leanOf, type Lane, type Track } from "./track";

  interface Props {
    track: Track;
    lane: Lane;
    scores: Scores;
    motion: boolean;
  }
  const { track, lane, scores, motion }: Props = $props();

  /** The back peg is drawn smaller and lower, so that two in neighbouring holes can be told apart. */
  const BEHIND = 0.74;

  let previous = untrack(() => placed(scores));
  const pair = $derived.by(() => (previous = moved(previous, scores)));
</script>

<!-- A change of shape redraws the pegs in place. -->
{#key track}
  {#each [1 - pair.leader, pair.leader] as peg (peg)}
    {const leads = $derived(peg === pair.leader && scores[1] > 0)}
    <Peg
      at={holeAt(track, holeOf(pair, peg), lane)}
      lean={leanOf(track, holeOf(pair, peg), scores[1])}
      {lane}
      size={track.pegSize * (leads ? 1 : BEHIND)}
      rise={leads ? track.pegRise : 0}
      lifted={pair.lifted}
      {motion}
    />
  {/each}
{/key}
