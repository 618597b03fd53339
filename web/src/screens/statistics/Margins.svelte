<!-- @component The latest games as bars: up by the margin of a win, and down by that of a loss. -->
<script lang="ts">
  import type { Outcome } from "../../connection/protocol";

  const { games }: { games: Outcome[] } = $props();

  const margin = (game: Outcome) => Math.abs(game.mine - game.theirs);
  const widest = $derived(Math.max(10, ...games.map(margin)));
  const told = ({ won, mine, theirs, aided }: Outcome) =>
    `${won ? "Won" : "Lost"} ${mine} to ${theirs}${aided ? ", with help" : ""}`;
</script>

<figure>
  <div class="chart">
    <div class="axis" aria-hidden="true"><span>Won</span><span>Lost</span></div>
    <ol>
      {#each games as game, place (place)}
        <li
          class={{ won: game.won, aided: game.aided }}
          style:--share={margin(game) / widest}
          title={told(game)}
        >
          <span class="unseen">{told(game)}</span>
        </li>
      {/each}
    </ol>
  </div>
  <figcaption>
    Oldest first. A full bar is {widest} points; a hollow one had an undo or hint.
  </figcaption>
</figure>

<style>
  .chart {
    display: flex;
    gap: 0.5rem;
    height: 6rem;
  }
  .axis {
    display: grid;
    align-items: center;
    font-size: 0.9rem;
    font-weight: 600;
  }
  ol {
    display: flex;
    flex: 1;
    gap: 2px;
    padding: 0;
    background: linear-gradient(var(--ink-soft), var(--ink-soft)) 0 50% / 100% 1px no-repeat;
    list-style: none;
  }
  li {
    --colour: var(--red);
    position: relative;
    top: 50%;
    flex: 0 1 1.2rem;
    height: max(4px, var(--share) * 50%);
    border: 2px solid var(--colour);
    background: var(--colour);
  }
  .won {
    --colour: var(--blue);
    translate: 0 -100%;
  }
  .aided {
    background: var(--card);
  }
  figcaption {
    margin-top: 0.3rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
</style>
