<!-- @component One player's games, with the game points and spread of each. -->
<script lang="ts">
  import type { ClubGame, ClubNight } from "../../../api/protocol";
  import { cardText, opponentOf, roundName, signed, WINNING_SCORE } from "../words";

  interface Props {
    night: ClubNight;
    member: string;
    games: ClubGame[];
    /** It has room to write in, and a line for every game even before they are paired. */
    forPaper?: boolean;
  }
  const { night, member, games, forPaper }: Props = $props();

  const isLater = ({ state }: ClubGame) => Number(state === "planned" && !forPaper);
  const inOrder = $derived([...games].sort((a, b) => isLater(a) - isLater(b)));
  const total = $derived(night.standings.find(({ id }) => id === member)?.card);
  const blanks = $derived(forPaper && !games.length ? night.games_each : 0);

  function noteOn(game: ClubGame, won: boolean): string {
    const { state, loser_score, is_forfeit, table, players } = game;
    if (state === "done") {
      if (game.how === "bye") return "Counts as a win";
      const score = won ? `${WINNING_SCORE}–${loser_score}` : `${loser_score}–${WINNING_SCORE}`;
      return `${won ? "Won" : "Lost"} ${is_forfeit ? "by forfeit" : score}`;
    }
    if (state === "void") return "Void";
    if (forPaper) return players[1] && night.venue !== "online" ? `Table ${table}` : "";
    return {
      planned: "",
      called: "Now",
      playing: "Now",
      entered: "To confirm",
      disputed: "Disputed",
    }[state];
  }
</script>

<table class={{ forPaper }}>
  <thead>
    <tr>
      <th scope="col">Game</th>
      <th scope="col">Opponent</th>
      {#if forPaper}<th scope="col">Score</th>{/if}
      <th scope="col">Points</th>
      <th scope="col">Spread</th>
      {#if forPaper}<th scope="col">Initials</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each inOrder as game, place (game.number)}
      {const won = $derived(game.players[game.winner ?? 0]?.id === member)}
      {const counts = $derived(game.margin !== null && !game.is_knockout)}
      <tr>
        <td>{game.is_knockout ? "" : place + 1}</td>
        <th scope="row">
          {opponentOf(member, game, night)}
          <small>
            {game.is_knockout ? `${roundName(game.round, night)}. ` : ""}{noteOn(game, won)}
          </small>
        </th>
        {#if forPaper}<td></td>{/if}
        <td>{counts ? (won ? game.game_points : 0) : ""}</td>
        <td>{counts ? signed(won ? game.margin! : -game.margin!) : ""}</td>
        {#if forPaper}<td></td>{/if}
      </tr>
    {/each}
    {#each { length: blanks }, place}
      <tr>
        <td>{place + 1}</td>{#each { length: 5 }}<td></td>{/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row" colspan={forPaper ? 3 : 2}>Points / wins, spread</th>
      <td colspan={forPaper ? 3 : 2}>
        {total && (night.is_over || !forPaper) ? cardText(total) : ""}
      </td>
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    line-height: 1.15;
  }
  th,
  td {
    padding: 0.3rem 0.25rem;
    border-bottom: 1px solid var(--rule);
    font-weight: 700;
    text-align: end;
  }
  td {
    white-space: nowrap;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
  tr > :nth-child(-n + 2):not(tfoot td) {
    text-align: start;
  }
  tbody th {
    width: 100%;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.9rem;
    font-weight: 500;
  }
  tfoot td {
    font-size: 1.2rem;
    font-weight: 800;
  }
  .forPaper :is(th, td) {
    height: 2.1rem;
    padding-block: 0;
    border: 1px solid #000;
  }
  .forPaper small {
    display: inline;
    white-space: nowrap;
  }
  /* A phone's preview has no room for the columns that are only to write in. */
  @media screen and (max-width: 30rem) {
    .forPaper :is(thead, tbody) tr > :is(:nth-child(3), :nth-child(6)) {
      display: none;
    }
  }
</style>
