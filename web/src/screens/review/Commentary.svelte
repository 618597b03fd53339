<!-- @component What happened at one moment and, if it was a choice, how good a one. -->
<script lang="ts">
  import CardNames from "../../ui/cards/CardNames.svelte";
  import CountLines from "../../ui/cards/CountLines.svelte";
  import Choices from "../../ui/grades/Choices.svelte";
  import { isFault, percent } from "../../ui/grades/words";
  import { moreBelow } from "../../ui/moreBelow";
  import Button from "../../ui/controls/Button.svelte";
  import { router } from "../../ui/router.svelte";
  import { positionAt } from "./position";
  import { within, type Perspective } from "./perspective";

  const { perspective, at }: { perspective: Perspective; at: number } = $props();

  const moment = $derived(perspective.review.moments[at]);
  const decision = $derived(perspective.decisionAt(at));
  const gone = $derived(perspective.hasLeft(perspective.seat, at));
  const chance = $derived(gone ? null : perspective.chanceAt(at));
  const caption = $derived(perspective.review.estimated ? "chance: about" : "chance to win:");
  /** A game entered from one side may lack the other's cards. */
  const wasSeen = $derived.by(() => {
    const { moments, variant } = perspective.review;
    const dealt = moments.find(({ deal }) => deal === moment.deal)!;
    return dealt.hands[moment.seat].length >= variant.kept;
  });
  const before = $derived(
    [at - 3, at - 2, at - 1].filter((n) => perspective.review.moments[n]?.deal === moment.deal),
  );
  const theirOwn = $derived(decision?.seat === perspective.seat && !gone);
  const chair = $derived(decision?.seat ?? perspective.seat);
  const board = $derived(positionAt(perspective.review, at, chair));
  const last = $derived(at === perspective.review.moments.length - 1);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<section
  class="paper scrolls"
  tabindex="0"
  aria-label="What happened"
  data-scrolls
  {@attach moreBelow}
  {@attach (paper) => void (moment && paper.scrollTo(0, 0))}
>
  <p class="where">
    <span>Deal {moment.deal}</span>
    {#if chance !== null}<span>
        {perspective.whose(perspective.seat)}
        {caption}
        {percent(chance, 0)}
      </span>{/if}
  </p>
  <div class="said" aria-live="polite" aria-atomic="true">
    <p class="told">
      {#if moment.what === "discard" && moment.cards.length}
        {perspective.name(moment.seat, at)} threw <CardNames cards={moment.cards} />.
      {:else}
        {perspective.told(at)}
      {/if}
      {#if last}{perspective.headline}.{/if}
    </p>
    {#if decision}
      <Choices
        grade={decision.grade}
        whose={decision.seat === perspective.own && !decision.stand_in ? "Your" : "Their"}
        by={decision.aided ? "with help" : "chosen"}
        throwing={!decision.number}
        brief
      />
      {#if isFault(decision.grade.chosen.mark)}
        <p>
          {#if theirOwn}
            {decision.grade.why}
          {:else}
            Advice for {within(perspective.name(decision.seat, at))}: “{decision.grade.why}”
          {/if}
        </p>
      {:else if decision.grade.why && theirOwn}
        <p>No mistake. {decision.grade.why}</p>
      {/if}
    {:else if moment.what === "play" && wasSeen}
      <p>There was no other choice.</p>
    {/if}
  </div>
  {#if moment.what === "hand" || moment.what === "crib"}<CountLines lines={moment.lines} />{/if}
  {#if board}
    <div class="onward">
      {#if chair !== perspective.seat}<small>
          From {within(perspective.whose(chair))} chair:
        </small>{/if}
      <Button onclick={() => router.go(`/analysis?${board.search}`)}>Analysis board</Button>
      {#if board.isPlayable}
        <Button onclick={() => router.go(`/analysis/play?${board.search}`)}>Play from here</Button>
      {/if}
    </div>
  {/if}
  {#if !decision && before.length && moment.what !== "hand" && moment.what !== "crib"}
    <div class="before">
      <h2>Just before</h2>
      {#each before as earlier (earlier)}<p>{perspective.told(earlier)}</p>{/each}
    </div>
  {/if}
</section>

<style>
  section {
    --margin: 0.7rem;
    --foot: 0.6rem;
    --gap: 0.3rem;
    position: relative;
    padding: 0.45rem var(--margin) var(--foot);
    overflow-y: auto;
    border-radius: 0.5rem;
    box-shadow: var(--raised);
    line-height: 1.25;
    overflow-wrap: break-word;
    scrollbar-color: var(--wood) transparent;
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    section {
      --margin: 1rem;
      --gap: 0.5rem;
      font-size: 1.1rem;
    }
  }
  /* Not a grid, which WebKit would let the shadow at its foot scroll sideways. */
  section > :global(* + *) {
    margin-top: var(--gap);
  }
  section:focus-visible {
    outline-color: #fff;
  }
  .where {
    display: flex;
    gap: 0.6rem;
    justify-content: space-between;
    color: #8f2416;
    font-size: 0.9rem;
    font-weight: 700;
  }
  .where :last-child {
    text-align: right;
  }
  .where :first-child {
    white-space: nowrap;
  }
  .said {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--gap);
  }
  .onward {
    --button-pad: 0.3em;
    --button-text: 0.95rem;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.2rem 0.5rem;
    padding-bottom: 0.3rem;
  }
  small {
    grid-column: 1 / -1;
    font-size: 0.9rem;
  }
  .told {
    font-weight: 800;
  }
  .before {
    margin-top: calc(var(--gap) + 0.3rem);
    padding-top: 0.4rem;
    border-top: 1px solid var(--rule);
    color: var(--ink-soft);
  }
  h2 {
    font-size: 0.9rem;
    font-weight: 700;
  }
</style>
