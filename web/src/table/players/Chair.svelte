<!-- @component Whoever sits in another chair, with the cards that they hold. -->
<script lang="ts">
  import type { DealView } from "../../api/protocol";
  import ComputerPlayer from "../../art/characters/ComputerPlayer.svelte";
  import { COMPUTER_NAMES } from "../../art/characters/names";
  import Paws from "../../art/characters/Paws.svelte";
  import Visitor from "../../art/characters/Visitor.svelte";
  import { upTo } from "../../art/draw";
  import EmptyChair from "../../art/scenery/EmptyChair.svelte";
  import Card from "../../ui/cards/Card.svelte";
  import { plural } from "../../ui/words";
  import { dealtAfter } from "../cards/animation";
  import type { Seat, Seating } from "../seating";
  import Tag from "./Tag.svelte";

  interface Props {
    seating: Seating;
    seat: Seat;
    deal: DealView | null;
    motion: boolean;
    /** Only their head and shoulders, with their cards beside them. */
    portrait?: boolean;
  }
  const { seating, seat, deal, motion, portrait }: Props = $props();

  const { name, seed, mood, away, gone } = $derived(seating.players[seat]);
  const computer = $derived(COMPUTER_NAMES.find((each) => each === name) ?? "Quincy");
  const holds = $derived(deal?.holds[seat] ?? 0);
  const saidGo = $derived(seating.many && !!deal?.said_go.includes(seat));
  const where = $derived(seating.many ? ` ${seating.placeOf(seat).said}` : "");
  const label = $derived(
    [name + where, away && "away", `holding ${plural(holds, "card")}`, saidGo && "said go"]
      .filter(Boolean)
      .join(", "),
  );
</script>

{#if gone}
  <EmptyChair />
{:else}
  <div class={["chair", { portrait, away, among: seating.many }]} role="img" aria-label={label}>
    <div class="figure" data-mood={mood}>
      {#if seed === undefined}
        <ComputerPlayer name={computer} {mood} {motion} {portrait} />
      {:else}
        <Visitor {seed} {motion} {portrait} />
      {/if}
    </div>
    <div class="held" data-spot="seat-{seat}"></div>
    {#each upTo(holds) as place (`${deal?.number}-${place}`)}
      {const off = $derived(place - (holds - 1) / 2)}
      <div class="held fanned" style:--off={off}>
        <Card
          id="{deal?.number}-held-{seat}-{place}"
          from="deck"
          order={dealtAfter(place, seating.others.indexOf(seat), seating.round.length)}
        />
      </div>
    {/each}
    {#if !portrait}
      <div class={["paws", { resting: !holds }]}><Paws name={computer} {seed} /></div>
    {:else if holds}
      <b class="holds">{holds}</b>
    {/if}
    {#if saidGo}<span class="go"><Tag kind="go">Go</Tag></span>{/if}
  </div>
{/if}

<style>
  .chair {
    --card-width: 14cqw;
    position: relative;
    height: 100%;
    container-type: inline-size;
  }
  /* A layer of its own, so that a blink does not repaint the wall. */
  .figure {
    height: 100%;
    will-change: transform;
  }
  .held {
    position: absolute;
    bottom: -4.5cqw;
    left: 43cqw;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
  }
  .fanned {
    margin: 0 0 calc(var(--off) * var(--off) * -0.3cqw) calc(var(--off) * 4.6cqw);
  }
  .fanned > :global(*) {
    rotate: calc(var(--off) * 7deg);
  }
  .paws {
    position: absolute;
    bottom: -7cqw;
    left: 28cqw;
    width: 44cqw;
    height: 11cqw;
  }
  .resting {
    scale: 1.15;
    translate: 0 -2cqw;
  }
  .away :is(.figure, .paws) {
    filter: grayscale(0.6) opacity(0.45);
  }
  .among {
    width: min(100cqw, 100cqh * 4 / 3);
    margin: auto;
  }
  .go {
    --tag-text: max(11px, 7cqw);
    position: absolute;
    bottom: 8cqw;
    left: 72cqw;
  }
  .portrait {
    --card-width: 34cqw;
    width: min(64cqw, 100cqh);
    & .held {
      bottom: 4cqw;
      left: 84cqw;
    }
    & .go {
      --tag-text: max(11px, 15cqw);
      bottom: 56cqw;
      left: 80cqw;
    }
    & .fanned {
      margin: 0 0 0 calc(var(--off) * 4cqw);
    }
  }
  .holds {
    position: absolute;
    bottom: calc(28cqw - 0.6em);
    left: calc(101cqw - 0.6em);
    width: 1.2em;
    border-radius: 50%;
    color: var(--ink);
    background: var(--card);
    font-size: max(12px, 21cqw);
    font-weight: 900;
    line-height: 1.2;
    text-align: center;
  }
</style>
