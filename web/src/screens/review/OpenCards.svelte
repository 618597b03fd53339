<!-- @component Every hand, the crib, the starter and the pile at one moment. -->
<script lang="ts">
  import Pile from "../../table/cards/Pile.svelte";
  import Spread from "../../table/cards/Spread.svelte";
  import type { Seat } from "../../table/seating";
  import PegMark from "../../ui/cards/PegMark.svelte";
  import TaggedCard from "../../ui/grades/TaggedCard.svelte";
  import { tagsOf } from "../../ui/grades/tags";
  import { isFault } from "../../ui/grades/words";
  import type { Perspective } from "./perspective";

  const { perspective, at }: { perspective: Perspective; at: number } = $props();

  const { seating } = $derived(perspective);
  const moment = $derived(perspective.review.moments[at]);
  const grade = $derived(perspective.decisionAt(at)?.grade);
  const compared = $derived({
    // A card that was laid is in the pile, which has tags of its own.
    chosen: moment.what === "discard" ? moment.cards : [],
    best: grade && isFault(grade.chosen.mark) ? grade.best.cards : [],
    brief: true,
    small: seating.many,
    throwing: moment.what === "discard",
  });
  // A discard is shown while it is still in the hand, beside the cards that might have gone.
  const { hands, crib } = $derived(perspective.review.moments[at - +(moment.what === "discard")]);

  /** With more than two, whoever throws comes to the middle, where there is room for tags. */
  function areaOf(seat: Seat): string {
    if (seating.many && compared.throwing && seat === moment.seat)
      return "pile / pile / pile / starter";
    if (seat === seating.seat) return "mine";
    return seating.many ? `chair-${seating.others.indexOf(seat)}` : "theirs";
  }

  /** There is room over the cards for only a short name. */
  function label(seat: Seat, what: "hand" | "crib"): { shown: string; spoken: string } {
    const whose = perspective.whose(seat);
    if (!seating.many) {
      const short = whose.length <= 8 ? whose : seat === seating.seat ? "Own" : "Their";
      return { shown: `${short} ${what}`, spoken: `${short} ${what}` };
    }
    const cut = (room: number) => perspective.name(seat, undefined, room);
    if (what === "crib") {
      const short = seat === perspective.own ? whose : `${cut(6)}’s`;
      return { shown: `${short} crib`, spoken: `${whose} crib` };
    }
    return seat === seating.partner
      ? { shown: `${cut(7)} (partner)`, spoken: `${whose} hand, partner` }
      : { shown: perspective.name(seat), spoken: `${whose} hand` };
  }
</script>

{#snippet place(
  area: string,
  name: ReturnType<typeof label>,
  cards: readonly string[],
  holder?: Seat,
)}
  {#if cards.length}
    <div class="spot" style:grid-area={area} role="group" aria-label={name.spoken}>
      <p aria-hidden="true">
        {#if holder !== undefined}<PegMark lane={seating.laneOf(holder)} />{/if}
        {name.shown}
      </p>
      <div class="cards">
        <Spread
          count={cards.length}
          room={area === "starter" ? 1 : 4}
          steps={[0.42, 1.08]}
          height={1.56}
          align="start"
        >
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

<div
  class={[
    "open",
    `for-${seating.round.length}`,
    {
      dealing: !moment.starter,
      "no-crib": !crib.length,
      "they-throw": moment.seat !== seating.seat,
    },
  ]}
>
  {#each seating.others as seat (seat)}
    {@render place(areaOf(seat), label(seat, "hand"), hands[seat], seat)}
  {/each}
  {@render place("crib", label(moment.dealer, "crib"), crib)}
  {@render place(
    "starter",
    { shown: "Starter", spoken: "Starter" },
    moment.starter ? [moment.starter] : [],
  )}
  {@render place(
    areaOf(seating.seat),
    label(seating.seat, "hand"),
    hands[seating.seat],
    seating.seat,
  )}
  {#if moment.pile.length}
    <div class="spot pile">
      <p>Count {moment.count}</p>
      <div>
        <Pile
          deal={{ number: moment.deal, pile: moment.pile }}
          {seating}
          own={perspective.name(perspective.seat)}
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
  .spot {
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
  .pile {
    grid-area: pile;
  }
  /* Whoever is throwing has a whole row, so that each of six cards has room for a tag. */
  .for-2.dealing {
    grid-template: "theirs crib" 1fr "mine mine" 1fr / 7fr 3.4fr;
  }
  .for-2.dealing.they-throw {
    grid-template-areas: "theirs theirs" "mine crib";
  }
  .for-2.dealing.no-crib {
    grid-template: "theirs" 1fr "mine" 1fr / 100%;
  }
  .for-3,
  .for-4 {
    gap: clamp(0.15rem, 3dvh - 0.9rem, 0.6rem) clamp(0.3rem, 1.5vw, 1.2rem);
    & p {
      font-size: clamp(0.8rem, 3.6vmin, 0.95rem);
    }
    /* A patch under each, as hands that lie side by side would read as one row. */
    & .spot {
      border-radius: 0.4rem;
      background: #0000002b;
    }
    & .cards {
      margin-inline: 0.25rem;
    }
  }
  .for-3 {
    grid-template:
      "chair-0 chair-1 chair-1" 1fr
      "pile pile starter" 1.2fr
      "mine crib crib" 1fr / 2fr 1fr 1fr;
  }
  /* In the order of play, clockwise, so that partners are at opposite corners. */
  .for-4 {
    grid-template:
      "chair-0 chair-1 chair-1" 1fr
      "pile starter crib" 1.2fr
      "mine chair-2 chair-2" 1fr / 1fr 17% 31%;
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
