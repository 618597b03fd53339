<!--
@component
The cards of the current count. Each has a tab in its side's colour that names whoever laid it:
the player's own at the foot, and the others' at the head.
-->
<script lang="ts">
  import type { DealView } from "../../api/protocol";
  import Card from "../../ui/cards/Card.svelte";
  import { screen } from "../../ui/screen.svelte";
  import { textWidth, cardName } from "../../ui/words";
  import type { Seat, Seating } from "../seating";
  import { SHORT_NAME } from "../text/grammar";
  import Spread from "./Spread.svelte";

  interface Props {
    deal: Pick<DealView, "number" | "pile">;
    seating: Seating;
    /** Whoever has the near seat, when it is not the player. */
    own?: string;
    turnedDown?: boolean;
    /** The cards that have just scored. */
    scoring?: readonly string[];
  }
  const { deal, seating, own = "You", turnedDown = false, scoring = [] }: Props = $props();
  const { seat, many } = $derived(seating);
  const watched = $derived(seating.players[seat].watched);

  function onTab(layer: Seat, name: string): string {
    if (textWidth(name) < SHORT_NAME) return name;
    if (layer === seat && !watched) return "Own";
    return many || watched ? seating.brief(layer, SHORT_NAME - 1) : "Them";
  }
</script>

<Spread
  count={deal.pile.length}
  room={4}
  steps={many ? [0.4, 0.96] : [0.42, 0.86]}
  height={1.98}
  role="group"
  aria-label="Cards laid"
>
  {#each deal.pile as { card, seat: layer }, place (card)}
    {const mine = $derived(layer === seat)}
    {const name = $derived(mine && !watched ? own : seating.called(layer))}
    {const next = $derived(deal.pile.at(place + 1))}
    <div
      class={[
        "laid",
        {
          mine,
          many,
          alone: !next || (next.seat !== layer && (mine || !many)),
          turnedDown,
          travelling: screen.travel,
          scoring: scoring.includes(card),
        },
      ]}
      style:--tab-colour="var(--deep-{seating.laneOf(layer)})"
    >
      <div class="tab" data-travels="tab-{deal.number}-{card}" aria-hidden="true">
        <span class={{ name: name !== "You" }}>{onTab(layer, name)}</span>
        {#if many && !mine && name !== "You"}<span class="start">{seating.initials(layer, 4)}</span>
          <span class="initial">{seating.initials(layer, 1)}</span>{/if}
      </div>
      <Card
        card={turnedDown ? null : card}
        id="{deal.number}-{card}"
        from={mine ? "hand" : `seat-${layer}`}
        label="{cardName(card)}, laid by {name === 'You' ? 'you' : name}"
      />
    </div>
  {/each}
</Spread>

<style>
  .laid {
    --tab: calc(var(--card-width) * 0.26);
    position: relative;
    top: calc(var(--card-width) * -0.03);
  }
  .mine {
    top: calc(var(--card-width) * 0.03);
  }
  /* The tabs matter more among three or four, and take the room of the step up and down. */
  .many {
    --tab: calc(var(--card-width) * 0.29);
    top: 0;
  }
  .scoring {
    --card-shadow: 0 0 0 3px var(--gold-light), 0 0 0.8rem var(--gold-light);
  }
  .tab {
    position: absolute;
    bottom: calc(100% - var(--tab));
    left: 0;
    display: grid;
    place-items: start center;
    width: calc(var(--step) - 2px);
    height: calc(var(--tab) * 2);
    border-radius: 0.35rem;
    color: #fff;
    background: var(--tab-colour);
    box-shadow: 0 0 0 1px #fff7;
    font-size: calc(var(--tab) * 0.7);
    font-weight: 800;
    line-height: var(--tab);
    container-type: inline-size;
  }
  .mine .tab {
    top: calc(100% - var(--tab));
    place-items: end center;
  }
  /* A tab spreads where no other is next to it, unless it could then be taken for another card's. */
  .alone .tab {
    width: calc(min(var(--step) * 2, var(--card-width)) - 2px);
  }
  .turnedDown .tab {
    display: none;
  }
  .many .tab {
    font-size: min(var(--tab) * 0.66, 1rem);
  }
  /* A name that does not fit gives way to its start, and that to its initial. */
  .start,
  .initial {
    display: none;
  }
  @container (max-width: 4.1em) {
    .name {
      display: none;
    }
    .start {
      display: block;
    }
  }
  @container (max-width: 2.9em) {
    .start {
      display: none;
    }
    .initial {
      display: block;
      font-size: 1.25em;
    }
  }
  .travelling .tab {
    animation: land 380ms steps(1, end);
  }
  @keyframes land {
    from {
      opacity: 0;
    }
  }
</style>
