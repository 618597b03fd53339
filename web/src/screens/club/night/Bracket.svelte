<!-- @component The knock-out, a round at a time, so that it can be read on a phone. -->
<script lang="ts">
  import type { ClubNight } from "../../../api/protocol";
  import Choice from "../../../ui/controls/Choice.svelte";
  import { plural } from "../../../ui/words";
  import { roundName } from "../words";

  const { night, you }: { night: ClubNight; you?: string } = $props();

  const last = $derived(night.bracket.at(-1)!.round);
  const current = $derived(night.bracket.find(({ winner }) => !winner)?.round ?? last);
  let shown = $derived(current);
  const rounds = $derived(
    Object.fromEntries(night.bracket.map(({ round }) => [round, roundName(round, night)])),
  );
  const matches = $derived(night.bracket.filter(({ round }) => round === shown));

  function awaited(match: number, side: number): string {
    const earlier = night.bracket.filter(({ round }) => round === shown - 1)[2 * match + side];
    if (!earlier) return "Bye";
    const [one, two] = earlier.players;
    return one && two ? `${one.name} or ${two.name}` : "To be decided";
  }
</script>

{#if last > 1}
  <Choice bare label="Round" options={rounds} value={`${shown}`} onchange={(to) => (shown = +to)} />
{/if}
<p class="aside">
  Each match is the best of {night.best_of}.
  {shown < last ? "The winners of two joined matches meet next." : "This is the final."}
</p>
<ol aria-label={roundName(shown, night)} class={{ joined: shown < last }}>
  {#each matches as { players, winner }, match (match)}
    <li>
      {#each players as player, side (side)}
        <p class={{ won: player && player.id === winner, own: player && player.id === you }}>
          {#if player}
            <small><span class="unseen">Seed</span> {player.seed}</small>
            <span><bdi>{player.name}</bdi>{player.id === you ? " (you)" : ""}</span>
            <b aria-hidden="true">
              {player.id === winner ? "✓ " : ""}{players[1] ? player.wins : ""}
            </b>
            <span class="unseen">
              {plural(player.wins, "game")} won{player.id === winner ? ", and the match" : ""}
            </span>
          {:else}
            <small></small><i>{awaited(match, side)}</i>
          {/if}
        </p>
      {/each}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    border: 2px solid var(--wood);
    border-radius: 0.4rem;
    background: var(--card);
  }
  .joined li {
    margin-right: 1rem;
  }
  .joined li::after {
    content: "";
    position: absolute;
    left: 100%;
    width: 0.9rem;
    height: calc(50% + 0.3rem + 2px);
    border: 2px solid var(--wood);
    border-left: 0;
  }
  .joined li:nth-child(odd)::after {
    top: 50%;
    border-bottom: 0;
  }
  .joined li:nth-child(even)::after {
    bottom: 50%;
    border-top: 0;
  }
  p:not(.aside) {
    position: relative;
    display: grid;
    grid-template-columns: 1.4rem minmax(0, 1fr) auto;
    gap: 0.4rem;
    align-items: center;
    padding: 0.3rem 0.5rem;
    font-size: 1.1rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  li p + p {
    border-top: 1px solid var(--rule);
  }
  .won {
    font-weight: 800;
  }
  .own {
    background: #efb94559;
  }
  :is(small, i) {
    color: var(--ink-soft);
    font-size: 0.95rem;
    font-style: normal;
  }
</style>
