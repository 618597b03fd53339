<!--
@component
The cards of the current count. Each lies nearer to whoever laid it, with a tab in their colour.
-->
<script lang="ts">
  import type { DealView } from "../../api/protocol";
  import Card from "../../ui/cards/Card.svelte";
  import { screen } from "../../ui/screen.svelte";
  import { textWidth, cardName } from "../../ui/words";
  import type { Seat } from "../state/steps";
  import { SHORT_NAME } from "../text/narration";
  import Spread from "./Spread.svelte";

  interface Props {
    deal: Pick<DealView, "number" | "pile">;
    seat: Seat;
    /** Whoever has that seat, when it is not the player. */
    own?: string;
    opponent: string;
    turnedDown?: boolean;
    /** The cards that have just scored. */
    scoring?: readonly string[];
  }
  const { deal, seat, own = "You", opponent, turnedDown = false, scoring = [] }: Props = $props();
</script>

<Spread
  count={deal.pile.length}
  room={4}
  steps={[0.42, 0.86]}
  height={1.98}
  role="group"
  aria-label="Cards laid"
>
  {#each deal.pile as { card, seat: layer }, place (card)}
    {const mine = $derived(layer === seat)}
    {const name = $derived(mine ? own : opponent)}
    <div
      class={[
        "laid",
        {
          mine,
          alone: deal.pile[place + 1]?.seat !== layer,
          turnedDown,
          travelling: screen.travel,
          scoring: scoring.includes(card),
        },
      ]}
    >
      <div class="tab" data-travels="tab-{deal.number}-{card}" aria-hidden="true">
        <span class={{ name: name !== "You" }}>
          {textWidth(name) < SHORT_NAME ? name : mine ? "Own" : "Them"}
        </span>
      </div>
      <Card
        card={turnedDown ? null : card}
        id="{deal.number}-{card}"
        from={mine ? "hand" : "opponent"}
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
    background: #b8301e;
    box-shadow: 0 0 0 1px #fff7;
    font-size: calc(var(--tab) * 0.7);
    font-weight: 800;
    line-height: var(--tab);
    container-type: inline-size;
  }
  .mine .tab {
    top: calc(100% - var(--tab));
    place-items: end center;
    background: #1c5fbf;
  }
  /* With the other player's card next, or none, a tab has room to spread. */
  .alone .tab {
    width: calc(min(var(--step) * 2, var(--card-width)) - 2px);
  }
  .turnedDown .tab {
    display: none;
  }
  @container (max-width: 4.1em) {
    .name {
      display: none;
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
