<!-- @component Scorecards, pairings or standings, in black on white for a printer. -->
<script lang="ts">
  import type { Club } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Choice from "../../../ui/controls/Choice.svelte";
  import { router } from "../../../ui/router.svelte";
  import { byName } from "../members/order";
  import Scorecard from "../night/Scorecard.svelte";
  import { resultsOf, type Visit } from "../visit.svelte";
  import { byRound, CARD_KEY, cardText, sidesIn } from "../words";

  const SHEETS = { cards: "Scorecards", pairings: "Pairings", standings: "Standings" };

  const { visit, club, id }: { visit: Visit; club: Club; id: string } = $props();

  const query = resultsOf(
    () => visit,
    () => id,
  );
  let sheet = $state<keyof typeof SHEETS>("cards");
</script>

<main data-phase="title" data-screen="Print" class="paper">
  <div class="controls">
    <Button icon="back" onclick={() => router.back(visit.address)}>Back</Button>
    <Button tone="gold" onclick={() => print()}>Print</Button>
    <Choice
      bare
      label="What to print"
      options={SHEETS}
      value={sheet}
      onchange={(to) => (sheet = to)}
    />
  </div>
  {#if query.value}
    {const { night, games } = $derived(query.value)}
    <h1><bdi>{club.name}</bdi> · <bdi>{night.title}</bdi></h1>
    {#if sheet === "cards"}
      <div class="cards">
        {#each byName(night.standings) as { id: member, name } (member)}
          <section>
            <h2><bdi>{name}</bdi> <small><bdi>{night.title}</bdi></small></h2>
            <Scorecard
              forPaper
              {night}
              {member}
              games={games.filter(
                (game) => !game.is_knockout && game.players.some((each) => each.id === member),
              )}
            />
          </section>
        {:else}
          <p>There is a card for each player who has checked in.</p>
        {/each}
      </div>
    {:else if sheet === "pairings"}
      <div class="rounds">
        {#each byRound(query.value) as [name, round] (name)}
          <table>
            <thead>
              <tr><th scope="col">Table</th><th scope="col" colspan="2">{name}</th></tr>
            </thead>
            <tbody>
              {#each round as game (game.number)}
                <tr>
                  <td>{(game.players[1] && game.table) || ""}</td>
                  {#each sidesIn(game, night) as side, place (place)}<td class="name">
                      {side}
                    </td>{/each}
                </tr>
              {/each}
            </tbody>
          </table>
        {:else}
          <p>The pairings are made when the night starts.</p>
        {/each}
      </div>
    {:else}
      <table>
        <thead>
          <tr>
            {#each ["Place", "Player", "Games", "Card"] as heading (heading)}<th scope="col">
                {heading}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each night.standings as { id: member, place, name, games: count, card } (member)}
            <tr>
              <td>{place}</td><td class="name"><bdi>{name}</bdi></td><td>{count}</td><td>
                {cardText(card)}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p>Card: {CARD_KEY.toLowerCase()}.</p>
    {/if}
  {:else}
    <h1 role="status">{query.error || "Fetching the night…"}</h1>
  {/if}
</main>

<style>
  main {
    --ink-soft: #333;
    height: 100dvh;
    padding: max(0.8rem, var(--safe-top)) max(0.5rem, var(--safe-right)) 1rem
      max(0.5rem, var(--safe-left));
    overflow: auto;
    color: #000;
    background: #fff;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7rem;
    align-items: center;
  }
  h1 {
    margin: 0.8rem 0;
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }
  h2 {
    margin-bottom: 0.2rem;
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }
  small {
    font-size: 0.9rem;
    font-weight: 500;
  }
  :is(.cards, .rounds) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 28rem), 1fr));
    gap: 1rem;
    align-items: start;
  }
  section,
  table,
  tr {
    break-inside: avoid;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.15rem 0.4rem;
    border: 1px solid #000;
    text-align: start;
    white-space: nowrap;
  }
  .name {
    width: 45%;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  @media print {
    :global(html:has([data-screen="Print"])) {
      background: #fff;
      font-size: 9.5pt;
    }
    main {
      height: auto;
      padding: 0;
      overflow: visible;
    }
    .controls {
      display: none;
    }
    :is(.cards, .rounds) {
      grid-template-columns: 1fr 1fr;
    }
    main > table {
      break-inside: auto;
    }
  }
</style>
