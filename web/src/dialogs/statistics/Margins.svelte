<!-- @component The latest games as bars: up by the margin of a win, and down by that of a loss. -->
<script lang="ts">
  import type { Outcome } from "../../api/protocol";

  const { games, threeSides }: { games: Outcome[]; threeSides: boolean } = $props();

  /** With more games than this, the bars are too narrow for their figures. */
  const FIGURED = 12;

  const margin = ({ mine, theirs, forfeit }: Outcome) => (forfeit ? 0 : Math.abs(mine - theirs));
  const widest = $derived(Math.max(10, ...games.map(margin)));
  const told = ({ won, mine, theirs, aided, forfeit }: Outcome) =>
    `${won ? "Won" : "Lost"} ${forfeit ? "by forfeit" : `${mine} to ${theirs}`}${aided ? ", with help" : ""}`;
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
          {#if game.forfeit || games.length <= FIGURED}
            <b aria-hidden="true">{game.forfeit ? "F" : margin(game)}</b>
          {/if}
        </li>
      {/each}
    </ol>
  </div>
  <figcaption>
    Each bar is the points that you won or lost by{games.length > FIGURED
      ? `, up to ${widest}`
      : ""}. Oldest first.
    {#if threeSides}It is measured from the better of the other two scores.{/if}
    {#if games.some(({ aided }) => aided)}A hollow bar is a game with an undo or a hint.{/if}
    {#if games.some(({ forfeit }) => forfeit)}F is a forfeit: the loser left, or ran out of time.{/if}
  </figcaption>
</figure>

<style>
  .chart {
    display: flex;
    gap: 0.5rem;
    height: 6rem;
    margin-block: 1rem 1.5rem;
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
    flex: 0 1 1.7rem;
    height: max(4px, var(--share) * 50%);
  }
  li::before {
    content: "";
    position: absolute;
    inset: 0;
    border: 2px solid var(--colour);
    background: var(--colour);
  }
  .won {
    --colour: var(--blue);
    translate: 0 -100%;
  }
  b {
    position: absolute;
    inset: calc(100% + 2px) -0.3rem auto;
    font-size: 0.8rem;
    font-weight: 700;
    text-align: center;
  }
  .won b {
    inset-block: auto calc(100% + 2px);
  }
  .aided::before {
    background: var(--card);
  }
  figcaption {
    margin-top: 0.3rem;
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
</style>
