<!-- @component Which game of what match this is, and the tally, on a plate at the table's near edge. -->
<script lang="ts">
  import type { Match } from "../../api/protocol";
  import PegMark from "../../ui/cards/PegMark.svelte";
  import { matchName } from "../../ui/games/words";
  import { plural } from "../../ui/words";
  import type { Seating } from "../seating";
  import { SHORT_NAME } from "../text/grammar";

  const { match, seating }: { match: Match; seating: Seating } = $props();

  const spoken = $derived.by(() => {
    const unit = match.kind === "points" ? "match point" : "game";
    const tally = seating.sides.map(
      (side) => `${seating.sideName(side)}: ${plural(match.tally[side], unit)}.`,
    );
    return `${matchName(match)}, game ${match.number}. ${tally.join(" ")}`;
  });
</script>

<div class="space">
  <p
    class={["slate", { three: seating.sides.length > 2 }]}
    role="img"
    aria-label={spoken}
    data-match
  >
    <span class="which">{matchName(match).replace(" match points", "")}, game {match.number}</span>
    {#each seating.sides as side, lane (side)}
      <span class="side">
        <PegMark {lane} /> <span class="name">{seating.sideLabel(side, SHORT_NAME)}</span>
        <b>{match.tally[side]}</b>
      </span>
    {/each}
  </p>
</div>

<style>
  .space {
    display: flex;
    justify-content: center;
    container-type: inline-size;
  }
  p {
    display: flex;
    gap: 0.75em;
    padding: 0 0.55em;
    border: 1.5px solid #c4915a;
    border-radius: 0.35rem;
    box-shadow: 0 1px 4px #0009;
    font-size: clamp(11.5px, 3.5cqw, var(--standing-text, 0.85rem));
    font-weight: 600;
    line-height: 1.35;
    white-space: nowrap;
  }
  .which {
    color: var(--gold-light);
  }
  b {
    color: #fff;
    font-weight: 900;
  }
  /* The pegs' shapes then tell the sides apart, as they do on the scoreboard. */
  @container (max-width: 30rem) {
    .three .name {
      display: none;
    }
  }
</style>
