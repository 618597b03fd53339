<!-- @component The table from the cut for deal to the last card of the play. -->
<script lang="ts">
  import type { Award, View } from "../connection/protocol";
  import Button from "../parts/Button.svelte";
  import { fit } from "../parts/fit";
  import { screen } from "../parts/screen.svelte";
  import Count from "./Count.svelte";
  import CutCards from "./CutCards.svelte";
  import CutFan from "./CutFan.svelte";
  import Hand from "./Hand.svelte";
  import Middle from "./Middle.svelte";
  import Note from "./Note.svelte";
  import Pile from "./Pile.svelte";
  import Points from "./Points.svelte";
  import type { Sitting } from "./sitting.svelte";
  import type { Teller } from "./telling";

  interface Props {
    sitting: Sitting;
    view: View;
    teller: Teller;
    /** What has just happened. */
    news: string;
    note: string;
    marked: readonly string[];
  }
  const { sitting, view, teller, news, note, marked }: Props = $props();

  const deal = $derived(view.deal);
  const oncut = $derived(view.move === "cut" ? () => sitting.cut() : undefined);
  const award: Award | null = $derived(
    sitting.moment?.kind === "scored" ? sitting.moment.award : null,
  );
  const scoring = $derived(sitting.turnedDown ? [] : award?.lines.flatMap((line) => line.cards));
  const prompt = $derived(sitting.settling ? news : teller.prompt());
  const detail = $derived.by(() => {
    if (view.phase === "cut") return "The lower card deals";
    return sitting.settling ? "" : news;
  });
  const move = $derived(sitting.settling ? null : view.move);
</script>

<div class={["felt", screen.shape, view.phase, { noted: note, going: move === "go" }]}>
  <div class="middle">
    {#if deal}
      <Middle {deal} crib={teller.whose(deal.dealer, "crib")} {oncut}>
        {#if view.phase === "play"}
          <div class="laid">
            <div class="pile">
              <Pile
                {deal}
                seat={view.seat}
                opponent={teller.opponent}
                turnedDown={sitting.turnedDown}
                {scoring}
              />
              {#key award}
                {#if award && screen.motion}<Points {award} mine={award.seat === view.seat} />{/if}
              {/key}
            </div>
            {#if !screen.upright}<Count count={deal.count} />{/if}
          </div>
        {/if}
      </Middle>
    {:else}
      <CutFan {oncut} />
    {/if}
  </div>
  <div class="prompt">
    {#if deal && view.phase === "play" && screen.upright}<Count count={deal.count} />{/if}
    <div class={["words", { yours: move }]} {@attach fit(prompt + detail)}>
      <p class="main" data-prompt>{prompt}</p>
      {#if detail}<p class="detail">{detail}</p>{/if}
    </div>
  </div>
  <div class="note">
    {#if note}<Note text={note} />{/if}
  </div>
  <div class="hand">
    <span class="spot" data-spot="hand"></span>
    {#if deal}<Hand {sitting} {deal} {marked} />{:else}<CutCards {view} {teller} />{/if}
  </div>
  <div class="action">
    {#if move === "cut"}
      <Button tone="gold" big busy={!sitting.move} data-next onclick={oncut}>Cut the deck</Button>
    {:else if move === "discard"}
      <Button
        tone="gold"
        big
        disabled={sitting.picks.length < 2}
        busy={!sitting.move}
        onclick={() => sitting.discard()}
      >
        Send to crib
      </Button>
    {:else if move === "go"}
      <Button tone="gold" big busy={!sitting.move} data-next onclick={() => sitting.go()}>
        Go
      </Button>
    {/if}
  </div>
</div>

<style>
  .felt {
    display: grid;
    height: 100%;
  }
  .felt > div {
    position: relative;
    min-width: 0;
    min-height: 0;
  }
  .laid {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    height: 100%;
  }
  .pile {
    position: relative;
    flex: 1;
    height: 100%;
  }
  .prompt {
    display: flex;
    grid-area: prompt;
    gap: 0.8rem;
    align-items: center;
    justify-content: center;
    pointer-events: none;
  }
  .words {
    min-width: 0;
    max-height: 100%;
    font-size: calc(1rem * var(--fit, 1));
    line-height: 1.2;
    text-align: center;
    text-shadow: 0 1px 2px #0009;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .main {
    font-size: 1.35em;
    font-weight: 700;
  }
  .yours .main {
    color: #ffe596;
    font-weight: 800;
  }
  .detail {
    font-weight: 600;
  }
  .note {
    display: grid;
    grid-area: note;
    grid-template-rows: minmax(0, auto);
    align-items: center;
  }
  .hand {
    grid-area: hand;
  }
  .spot {
    position: absolute;
    inset: 20% calc(50% - 2.5rem);
  }
  .action {
    display: grid;
    grid-area: action;
    grid-template-columns: minmax(0, 14rem);
    justify-content: center;
  }

  .wide {
    grid-template:
      "middle middle middle" minmax(0, 1fr)
      "note hand prompt" minmax(0, 0.6fr)
      "note hand action" minmax(3.4rem, 0.42fr) / 21% minmax(0, 1fr) 21%;
    column-gap: 1rem;
    & .action {
      align-items: start;
    }
    & .laid {
      max-width: 42rem;
      margin: auto;
      padding-left: min(5.4rem, 5vw);
    }
    &:is(.discard, .starter) .prompt {
      grid-area: middle;
      margin: 0 10rem;
    }
    &:is(.discard, .starter) .main {
      font-size: 1.7em;
    }
    &:is(.discard, .starter) .action {
      grid-row: 2 / 4;
      align-items: center;
    }
  }
  .middle {
    grid-area: middle;
  }

  .tall {
    --counter: 3.7rem;
    --note-height: 6.4rem;
    --note-text: 0.95rem;
    grid-template:
      "middle" minmax(0, 1fr)
      "prompt" 3.9rem
      "note" auto
      "hand" min(41vw, 18.5dvh)
      "action" 3.8rem / 100%;
    & .action {
      align-items: end;
    }
    &.play .words {
      flex: 0 1 13rem;
      text-align: left;
    }
    /* In the play the foot of the table is free for a note, and the pile keeps its size. */
    &.play:not(.going) .note {
      --note-height: 100%;
      grid-area: action;
      margin: 0.45rem 0 -0.3rem;
    }
    &.noted:not(.play) {
      grid-template-rows: minmax(0, 1fr) 2.4rem auto min(41vw, 18.5dvh) 3.8rem;
    }
    &.noted:not(.play) .detail {
      display: none;
    }
  }
  .tall.short {
    --counter: 3.3rem;
    --note-height: 4.6rem;
    --note-text: 0.92rem;
    grid-template-rows: minmax(0, 1fr) 2.9rem auto 20dvh 3.4rem;
    &.noted:not(.play) {
      grid-template-rows: minmax(0, 1fr) 1.7rem auto 18dvh 3.4rem;
    }
    &.play {
      grid-template-rows: minmax(0, 1fr) 3.5rem auto 20dvh 0;
    }
    &.play .note.note {
      --note-height: 4.2rem;
      grid-area: note;
      margin: 0;
    }
    &.play .action {
      grid-area: prompt;
      place-self: center end;
      width: 5rem;
    }
    &.going .prompt {
      padding-right: 5.2rem;
    }
  }

  .low {
    --counter: 4rem;
    --note-text: 0.92rem;
    grid-template:
      "middle middle" minmax(0, 1fr)
      "hand prompt" minmax(0, 0.62fr)
      "hand action" minmax(48px, 0.4fr) / minmax(0, 1fr) 31%;
    column-gap: 0.7rem;
    & .main {
      font-size: 1.2em;
    }
    & .action {
      align-items: end;
      padding-bottom: 3px;
    }
    & .note {
      grid-area: middle;
      margin: 0 6rem;
      pointer-events: none;
    }
    &:is(.play, .cut).noted {
      grid-template-areas: "middle note" "hand prompt" "hand action";
    }
    &:is(.play, .cut).noted .note {
      grid-area: note;
      margin: 0;
    }
    &.play:not(.going) .prompt {
      grid-row: 2 / 4;
    }
  }
</style>
