<!-- @component All that is known in a puzzle, apart from the hand. -->
<script lang="ts">
  import type { Puzzle } from "../../api/protocol";
  import Board from "../../art/board/Board.svelte";
  import { me } from "../../player/guest.svelte";
  import Count from "../../table/scoring/Count.svelte";
  import CardNames from "../../ui/cards/CardNames.svelte";
  import CardRow from "../../ui/cards/CardRow.svelte";
  import PegMark from "../../ui/cards/PegMark.svelte";
  import { screen } from "../../ui/screen.svelte";

  const { puzzle }: { puzzle: Puzzle } = $props();

  const { dealer, scores, starter, discards, plays, pile } = $derived(puzzle.position);
  const laidBy = (mine: boolean) =>
    plays.filter((laid) => laid.mine === mine).map(({ card }) => card);
  const known = $derived(
    Object.entries({
      Starter: starter ? [starter] : [],
      "You threw": discards,
      "You laid": laidBy(true),
      "They laid": laidBy(false),
    }).filter(([, cards]) => cards.length),
  );
</script>

<div class="score slate">
  <p><PegMark lane={0} /> You <b>{scores[0]}</b></p>
  <p class="crib">{dealer ? "Your crib" : "Their crib"}</p>
  <p><PegMark lane={1} /> Them <b>{scores[1]}</b></p>
</div>
{#if screen.shape === "wide" || screen.shape === "tall"}
  <div class="board" aria-hidden="true">
    <Board
      pegs={[
        [scores[0], scores[0]],
        [scores[1], scores[1]],
      ]}
      skunks={me.settings.skunks}
      motion={false}
      shape="compact"
    />
  </div>
{/if}
{#if starter}
  <div class="play">
    <dl class="paper">
      {#each known as [name, cards] (name)}
        <dt>{name}</dt>
        <dd><CardNames {cards} /></dd>
      {/each}
    </dl>
    <div class="pile" role="group" aria-label="Cards laid">
      {#if pile.length}<CardRow cards={pile} />{:else}<b>Your lead</b>{/if}
      <Count count={puzzle.count} />
    </div>
  </div>
{/if}

<style>
  .score {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: min(100%, 26rem);
    margin: 0 auto;
    padding: 0.25rem min(0.9rem, 2.5vw);
    border: 0.25rem solid #a8713c;
    border-radius: 0.5rem;
    box-shadow: var(--raised);
    font-weight: 700;
    white-space: nowrap;
  }
  .board {
    width: min(100%, 26rem);
    margin: 0.4rem auto 0;
    aspect-ratio: 3.5;
  }
  .score b {
    color: #fff;
    font-size: min(1.5rem, 5.4vw);
    font-weight: 800;
  }
  .crib {
    padding: 0.05em 0.5em;
    border-radius: 1em;
    color: var(--ink);
    background: var(--gold-light);
    font-size: 0.95rem;
    font-weight: 800;
  }
  .play,
  .pile {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.8rem;
    align-items: center;
    justify-content: center;
  }
  .play {
    margin-top: 0.3rem;
  }
  .pile {
    --card-width: min(4.4rem, 12vw, 12dvh);
    --card-overlap: -0.55;
    --counter: min(4.4rem, 15vw, 15dvh);
    column-gap: 0.5rem;
    color: #fff;
  }
  dl {
    display: grid;
    grid-template-columns: auto auto;
    column-gap: 0.5rem;
    padding: 0.3rem 0.55rem;
    border-radius: 0.4rem;
    box-shadow: var(--raised);
    font-size: 0.95rem;
    line-height: 1.25;
  }
</style>
