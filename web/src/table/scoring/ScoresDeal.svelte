<!-- @component One hand on the score sheet, which opens to show each point. -->
<script lang="ts">
  import type { Award, SheetDeal } from "../../api/protocol";
  import CardNames from "../../ui/cards/CardNames.svelte";
  import CountLines from "../../ui/cards/CountLines.svelte";
  import { pointsIn } from "../../ui/words";
  import type { Grammar } from "../text/grammar";
  import BySide from "./BySide.svelte";

  const { deal, grammar, current }: { deal: SheetDeal; grammar: Grammar; current: boolean } =
    $props();

  const PARTS = {
    for_last: "head start",
    heels: "starter",
    play: "play",
    hand: "hand",
    crib: "crib",
    muggins: "muggins",
  };
  const INKS = [
    ["var(--blue)", "var(--blue)"],
    ["var(--red)", "#8f2416"],
    ["var(--deep-2)", "#14592a"],
  ];

  const seating = $derived(grammar.seating);
  const made = $derived.by(() => {
    const bySide = seating.sides.map(() => 0);
    for (const { seat, points } of deal.awards) bySide[seating.sideOf(seat)] += points;
    return bySide;
  });

  function cardsBehind({ seat, part }: Award): string[] | undefined {
    return deal.shown.find((show) => show.seat === seat && show.part === part)?.cards;
  }
</script>

<details open={current}>
  <summary>
    <span class="which">
      <b>{current ? "This hand" : `Hand ${deal.number}`}</b>
      {grammar.whose(deal.dealer, "crib")}
    </span>
    <span class="made">
      <BySide {seating} figures={made} />
    </span>
  </summary>
  {#each deal.awards as award, place (place)}
    {const cards = $derived(cardsBehind(award))}
    {const [edge, ink] = $derived(INKS[seating.laneOf(award.seat)])}
    <div class="award" style:border-color={edge} data-award>
      <p class="head" style:color={ink}>
        <span class="what">
          {grammar.whose(award.seat, PARTS[award.part])}
          {#if cards}<CardNames cards={[...cards, deal.starter!]} />{/if}
        </span>
        <b>+{award.points}</b>
      </p>
      {#if award.lines.length}<CountLines
          lines={award.lines}
          figures={award.lines.length === 1 && award.points === award.lines[0].points
            ? "none"
            : "each"}
        />{/if}
      {#if award.points < pointsIn(award.lines)}
        <p class="aside">Only {award.points} of these {pointsIn(award.lines)} were claimed.</p>
      {/if}
    </div>
  {:else}
    <p class="aside">No points yet in this hand.</p>
  {/each}
</details>

<style>
  details + :global(details) {
    border-top: 1px solid var(--rule);
  }
  details[open] {
    padding-bottom: 0.7rem;
  }
  summary {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    min-height: var(--touch);
    padding: 0.3rem 0;
    cursor: pointer;
    overflow-wrap: anywhere;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::before {
    content: "";
    flex: none;
    width: 0.7rem;
    height: 0.8rem;
    background: var(--red);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  [open] summary::before {
    rotate: 90deg;
  }
  .which,
  .made {
    display: grid;
  }
  .which b {
    font-size: 1.15rem;
  }
  .made {
    margin-left: auto;
    text-align: right;
  }
  .made :global(b) {
    display: inline-block;
    min-width: 1.4em;
    font-weight: 800;
  }
  b {
    font-weight: 800;
  }
  .award {
    margin-top: 0.4rem;
    padding: 0.25rem 0.4rem;
    border-left: 0.3rem solid;
    border-radius: 0.3rem;
    background: var(--card);
  }
  .what {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.7em;
  }
  .head {
    display: flex;
    column-gap: 0.7em;
    padding: 0 0.3em;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  .head b {
    flex: none;
    margin-left: auto;
  }
  .aside {
    padding: 0.2rem 0.3em;
    color: var(--ink-soft);
  }
</style>
