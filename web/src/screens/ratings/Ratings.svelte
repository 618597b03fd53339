<!-- @component /ratings: the player's rating, its history, and the leaderboard. -->
<script lang="ts">
  import type { Ratings } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { me } from "../../player/guest.svelte";
  import Plot from "../../ui/grades/Plot.svelte";
  import { dayOf } from "../../ui/grades/words";
  import Columns from "../../ui/page/Columns.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Pending from "../../ui/page/Pending.svelte";
  import Rows from "../../ui/page/Rows.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { plural } from "../../ui/words";
  import { signed } from "./change.svelte";

  const LATEST = 5;
  /** The chart's edges are multiples of this, and so its middle is a round number too. */
  const STEP = 20;

  const query = new Query<Ratings>(() => "/ratings");
  const own = $derived(query.value);
  const history = $derived(
    own?.changes.length ? [own.changes[0].before, ...own.changes.map(({ after }) => after)] : [],
  );
  const low = $derived(Math.floor(Math.min(...history) / STEP - 0.1) * STEP);
  const span = $derived(Math.ceil(Math.max(...history) / STEP + 0.1) * STEP - low);
  const points = $derived(
    history.map((rating, place) => ({ x: place / (history.length - 1), y: (rating - low) / span })),
  );
</script>

<Page title="Ratings" back="/friends">
  {#if own}
    <Columns>
      {#snippet left()}
        <Sheet title="Your rating">
          <p class="rating"><b>{own.rating}</b> {own.provisional ? "provisional" : ""}</p>
          <p>
            {own.games ? `After ${plural(own.games, "rated game")}.` : "Everyone starts here."}
            {#if own.provisional}
              Cribbage is mostly luck, so a rating means little until you have played {own.settled_after}.
            {/if}
          </p>
          {#if history.length}
            <Plot
              label="Your rating went from {history[0]} to {history.at(-1)} over {plural(
                history.length - 1,
                'game',
              )}."
              {points}
              scale={(y) => String(low + y * span)}
            />
            <Rows label="Latest rated games">
              {#each own.changes
                .slice(-LATEST)
                .reverse() as { game, rated_at, won, before, after } (game)}
                <li>
                  <p>{won ? "Won" : "Lost"}, {dayOf(rated_at)}</p>
                  <b>{after} ({signed(after - before)})</b>
                </li>
              {/each}
            </Rows>
          {/if}
          <p class="aside">
            Games from <b>Find me a game</b> are rated. So is a challenge to the usual game, if you
            turn on <b>Rated</b>.
          </p>
        </Sheet>
      {/snippet}
      {#snippet right()}
        <Sheet title="Leaderboard">
          {#if own.leaders.length}
            <Rows label="Leaderboard">
              {#each own.leaders as { id, name, rating, games }, place (id)}
                <li>
                  <p>
                    <b>{place + 1}. <bdi>{name}</bdi>{id === me.guest?.id ? " (you)" : ""}</b>
                    <small>{plural(games, "game")}</small>
                  </p>
                  <b>{rating}</b>
                </li>
              {/each}
            </Rows>
          {:else}
            <p>A player is listed after {own.settled_after} rated games. Nobody is yet.</p>
          {/if}
        </Sheet>
      {/snippet}
    </Columns>
  {:else}
    <Pending {query} words="Looking up the ratings…" />
  {/if}
</Page>

<style>
  .rating b {
    font-size: 2.2rem;
    font-weight: 900;
    line-height: 1.1;
  }
</style>
