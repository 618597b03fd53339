<!-- @component Both hands, the crib, the starter and the pile at one moment. -->
<script lang="ts">
  import Pile from "../../table/cards/Pile.svelte";
  import Spread from "../../table/cards/Spread.svelte";
  import type { Seat } from "../../table/state/steps";
  import PegMark from "../../ui/cards/PegMark.svelte";
  import TaggedCard from "../../ui/grades/TaggedCard.svelte";
  import { tagsOf } from "../../ui/grades/tags";
  import { isFault } from "../../ui/grades/words";
  import type { Perspective } from "./perspective";

  const { perspective, at }: { perspective: Perspective; at: number } = $props();

  const moment = $derived(perspective.review.moments[at]);
  const grade = $derived(perspective.decisionAt(at)?.grade);
  const compared = $derived({
    // A card that was laid is in the pile, which has tags of its own.
    chosen: moment.what === "discard" ? moment.cards : [],
    best: grade && isFault(grade.chosen.mark) ? grade.best.cards : [],
    brief: true,
  });
  // A discard is shown while it is still in the hand, beside the cards that might have gone.
  const { hands, crib } = $derived(perspective.review.moments[at - +(moment.what === "discard")]);

  /** There is room over the cards for only a short name. */
  function label(seat: Seat, what: string): string {
    const whose = perspective.whose(seat);
    return whose.length > 8
      ? `${seat === perspective.seat ? "Own" : "Their"} ${what}`
      : `${whose} ${what}`;
  }
</script>

{#snippet place(area: string, name: string, cards: readonly string[], room: number)}
  {#if cards.length}
    <div class="place {area}" role="group" aria-label={name}>
      <p aria-hidden="true">
        {#if area === "mine" || area === "theirs"}<PegMark mine={area === "mine"} />{/if}
        {name}
      </p>
      <div class="cards">
        <Spread count={cards.length} {room} steps={[0.42, 1.08]} height={1.56} align="start">
          {#each cards as card (card)}
            <div class={{ now: moment.cards.includes(card) }}>
              <TaggedCard {card} tags={tagsOf(card, compared)} />
            </div>
          {/each}
        </Spread>
      </div>
    </div>
  {/if}
{/snippet}

<div class={["open", { dealing: !moment.starter, "they-throw": moment.seat === perspective.them }]}>
  {@render place("theirs", label(perspective.them, "hand"), hands[perspective.them], 4)}
  {@render place("crib", label(moment.dealer, "crib"), crib, 4)}
  {@render place("starter", "Starter", moment.starter ? [moment.starter] : [], 1)}
  {@render place("mine", label(perspective.seat, "hand"), hands[perspective.seat], 4)}
  {#if moment.pile.length}
    <div class="place pile">
      <p>Count {moment.count}</p>
      <div>
        <Pile
          deal={{ number: moment.deal, pile: moment.pile }}
          seat={perspective.seat}
          own={perspective.name(perspective.seat)}
          opponent={perspective.name(perspective.them)}
          scoring={moment.cards}
        />
      </div>
    </div>
  {/if}
</div>

<style>
  .open {
    display: grid;
    grid-template: "theirs crib starter" 1fr "mine pile pile" 1.2fr / 4fr 4fr 1.9fr;
    gap: clamp(0.3rem, 1.6dvh, 0.9rem) clamp(0.5rem, 2.4vw, 2rem);
    min-height: 0;
  }
  .place {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    min-width: 0;
    min-height: 0;
  }
  p {
    margin-bottom: min(0.3rem, 0.6dvh);
    overflow: hidden;
    color: #fff;
    font-size: 0.88rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    text-overflow: ellipsis;
    text-shadow: 0 1px 2px #000a;
    white-space: nowrap;
  }
  .theirs {
    grid-area: theirs;
  }
  .crib {
    grid-area: crib;
  }
  .pile {
    grid-area: pile;
  }
  .mine {
    grid-area: mine;
  }
  .starter {
    grid-area: starter;
  }
  /* Whoever is throwing has a whole row, so that each of six cards has room for a tag. */
  .dealing {
    grid-template: "theirs crib" 1fr "mine mine" 1fr / 7fr 3.4fr;
  }
  .dealing.they-throw {
    grid-template-areas: "theirs theirs" "mine crib";
  }
  .dealing:not(:has(.crib)) {
    grid-template: "theirs" 1fr "mine" 1fr / 100%;
  }
  .cards div {
    position: relative;
    margin-top: calc(var(--card-width) * 0.15);
  }
  .now {
    --card-shadow: 0 0 0 2px var(--gold-light), 0 2px 6px #0009;
    translate: 0 calc(var(--card-width) * -0.13);
  }
</style>
