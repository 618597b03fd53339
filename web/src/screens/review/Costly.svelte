<!-- @component One costly decision: the cards held, what was done, and what was better. -->
<script lang="ts">
  import type { Decision } from "../../api/protocol";
  import CardNames from "../../ui/cards/CardNames.svelte";
  import CardRow from "../../ui/cards/CardRow.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Badge from "../../ui/grades/Badge.svelte";
  import { percent } from "../../ui/grades/words";
  import type { Perspective } from "./perspective";

  interface Props {
    perspective: Perspective;
    decision: Decision;
    place: number;
    onsee: (moment: number) => void;
  }
  const { perspective, decision, place, onsee }: Props = $props();

  const { chosen, best, why } = $derived(decision.grade);
  const before = $derived(perspective.review.moments[decision.moment - 1]);
  const { dealer, pile } = $derived(perspective.review.moments[decision.moment]);
  const cost = $derived.by(() => {
    const [from, to] = [percent(best.win), percent(chosen.win)];
    // Only where skunks count can the better choice be no likelier to win.
    if (perspective.review.for_stakes && (from === to || chosen.win > best.win)) {
      return "With skunks counting, it was worth fewer match points.";
    }
    return `The chance to win fell from ${perspective.review.estimated ? "about " : ""}${from} to ${to}.`;
  });
  const laid = $derived(pile.slice(0, -1).map(({ card }) => card));
</script>

<article data-costly>
  <div class="head">
    <h3><span class="place">{place}</span> Deal {decision.deal}</h3>
    <span class="score">
      at {perspective.scoreLine(before.pegs.map(({ front }) => front))}
    </span>
    <Badge mark={chosen.mark} />
  </div>
  <div class="cards">
    <CardRow cards={before.hands[decision.seat]} lifted={chosen.cards} />
    <dl>
      {#if !decision.number}
        <dt>Dealer</dt>
        <dd>
          {perspective.name(dealer, decision.moment)}{dealer === perspective.seating.partner
            ? ", partner"
            : ""}
        </dd>
      {:else if laid.length}
        <dt>Pile</dt>
        <dd><CardNames cards={laid} /></dd>
      {/if}
      <dt>{decision.number ? (laid.length ? "Laid" : "Led") : "Threw"}</dt>
      <dd><CardNames cards={chosen.cards} /></dd>
      <dt>Better</dt>
      <dd><CardNames cards={best.cards} /></dd>
    </dl>
  </div>
  <div class="why">
    <Button aria-label="See it: choice {place}" onclick={() => onsee(decision.moment)}>
      See it
    </Button>
    <p><b>{cost}</b> {why}</p>
  </div>
</article>

<style>
  article {
    display: grid;
    gap: 0.4rem;
    container-type: inline-size;
  }
  article:not(:last-child) {
    padding-bottom: 0.75rem;
    border-bottom: 1px solid var(--rule);
  }
  .head,
  .cards {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }
  .head {
    flex-wrap: wrap;
    row-gap: 0.1rem;
  }
  h3 {
    font-size: 1.1rem;
    font-weight: 800;
    white-space: nowrap;
  }
  .score {
    color: var(--ink-soft);
    font-size: 0.92rem;
    white-space: nowrap;
  }
  .place {
    display: inline-block;
    width: 1.5rem;
    border-radius: 50%;
    color: #fff;
    background: #9c2d1f;
    font-size: 0.95rem;
    line-height: 1.5rem;
    text-align: center;
  }
  .cards {
    --card-width: clamp(2.7rem, 12cqw, 3.3rem);
    --card-overlap: -0.5;
  }
  @container (min-width: 26rem) {
    .cards {
      --card-overlap: -0.38;
    }
  }
  .cards > :global(span) {
    padding: 0.6rem 0.35rem 0.3rem;
    border-radius: 0.4rem;
    background: #296258;
  }
  dl {
    display: grid;
    flex: 0 0 47%;
    grid-template-columns: auto 1fr;
    gap: 0 0.45rem;
    align-items: baseline;
    margin-left: auto;
    line-height: 1.3;
  }
  dt {
    color: var(--ink-soft);
    font-size: 0.92rem;
  }
  dd {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .why {
    --button-pad: 0.6em;
    --button-text: 1rem;
  }
  .why > :global(button) {
    float: right;
    margin: 0.1rem 0 0.4rem 0.5rem;
  }
</style>
