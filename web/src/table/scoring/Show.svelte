<!-- @component One count of the show: the cards, their lines, and the way on. -->
<script lang="ts">
  import type { DealView, ShowView } from "../../api/protocol";
  import { me } from "../../player/guest.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { fit } from "../../ui/fit";
  import { screen } from "../../ui/screen.svelte";
  import ShownCards from "../cards/ShownCards.svelte";
  import type { GameState } from "../state/gameState.svelte";
  import { isLong } from "../state/steps";
  import type { Narrator } from "../text/narration";
  import Note from "../text/Note.svelte";
  import { countSaid } from "../text/saying";
  import Claim from "./Claim.svelte";
  import Tally from "./Tally.svelte";

  interface Props {
    gameState: GameState;
    deal: DealView;
    show: ShowView;
    narrator: Narrator;
    note: string;
  }
  const { gameState, deal, show, narrator, note }: Props = $props();

  const mine = $derived(show.seat === narrator.view.seat);
  const title = $derived(narrator.whose(show.seat, show.part));
  const index = $derived(show.index);
  // It starts afresh with each count.
  let pointedAt: number | null = $derived((void index, null));
  const claiming = $derived(narrator.view.move === "claim");
  const current = $derived(gameState.revealed === null ? pointedAt : gameState.revealed - 1);
  /** On a small screen a long count takes some of the cards' room. */
  const crowded = $derived(screen.shape === "tall short" && isLong(show));
  const isSaid = $derived((me.settings.counts_said ?? "no") !== "no");
  /** Without room for a slip of paper, its last words take the title's place under the lines. */
  const cramped = $derived(!!note || isLong(show) || !["wide", "tall"].includes(screen.shape));
  const saying = $derived(isSaid ? countSaid(show, gameState.revealed, cramped) : "");
  const slip = $derived(cramped ? note : saying);
  const comingUp = $derived(narrator.view.move ? narrator.following(show) : "");
  const counter = $derived(narrator.seating.called(show.seat));
  const awaited = $derived(narrator.seating.names(narrator.view.waiting_for));
</script>

<div
  class={[
    "show",
    screen.shape,
    { claiming, crowded, long: isLong(show), leaving: gameState.leaving },
  ]}
>
  <div class="cards">
    <ShownCards
      {deal}
      {show}
      {title}
      bare={crowded || (claiming && !!note && screen.shape === "tall short")}
      from={show.part === "crib" ? "crib" : mine ? "hand" : `seat-${show.seat}`}
      lifted={show.verdict?.lines[current ?? -1]?.cards ?? []}
    />
  </div>
  <div class="sheet">
    {#key index}
      {#if show.verdict}
        <Tally
          title={(cramped && saying) || title}
          lane={narrator.seating.laneOf(show.seat)}
          verdict={show.verdict}
          said={narrator.verdict(show)}
          revealed={gameState.revealed}
          {current}
          onpoint={(place) => (pointedAt = place)}
        />
      {:else if claiming}
        <Claim
          part={show.part}
          busy={!gameState.move}
          onclaim={(points) => gameState.claim(points)}
        />
      {:else}
        <p class="counting">{counter} is counting…</p>
      {/if}
    {/key}
  </div>
  <div class="note">
    {#if slip}<Note text={slip} />{/if}
  </div>
  <div class="actions">
    {#if gameState.revealed !== null}
      <Button tone="gold" big onclick={() => gameState.showAll()}>Show all</Button>
    {:else if show.verdict && comingUp}
      <p {@attach fit(comingUp)}><span>Coming up</span> {comingUp}</p>
    {/if}
    {#if narrator.view.move === "next"}
      <div class="on">
        <Button
          tone={gameState.revealed === null ? "gold" : "cream"}
          big
          busy={!gameState.move}
          data-next
          onclick={() => gameState.next()}
        >
          Next
        </Button>
      </div>
    {:else if show.verdict && awaited}
      <p class="waiting" {@attach fit(awaited)}>Waiting for {awaited}…</p>
    {/if}
  </div>
</div>

<style>
  .show {
    display: grid;
    height: 100%;
  }
  .show > div {
    min-width: 0;
    min-height: 0;
  }
  .cards {
    grid-area: cards;
  }
  .sheet {
    grid-area: sheet;
  }
  .leaving .sheet {
    opacity: 0.45;
    transition: opacity 100ms;
  }
  .note {
    --note-height: 4rem;
    --note-text: 0.95rem;
    grid-area: note;
  }
  .actions {
    display: grid;
    grid-area: actions;
    grid-template: max(44px, var(--button-height, 3.1rem)) / repeat(2, minmax(0, 1fr));
    gap: 0.8rem;
    margin-top: 0.7rem;
  }
  .on {
    display: grid;
    grid-column: 2;
  }
  p {
    align-self: center;
    max-height: 100%;
    font-size: calc(1rem * var(--fit, 1));
    font-weight: 700;
    line-height: 1.15;
    text-align: right;
    overflow-wrap: anywhere;
  }
  p span {
    display: block;
    font-size: 0.85em;
    font-weight: 500;
  }
  .counting {
    display: grid;
    height: 100%;
    place-content: center;
    font-size: 1.35rem;
    text-align: center;
  }
  .waiting {
    grid-column: 1 / -1;
    text-align: center;
  }
  .wide,
  .low {
    grid-template:
      "cards sheet" minmax(0, 1fr)
      "note actions" auto / minmax(0, 1.35fr) minmax(0, 1fr);
    column-gap: 2rem;
  }
  .wide .actions {
    column-gap: 0.9rem;
    margin-top: 0.8rem;
  }
  .wide .note {
    place-self: end center;
    max-width: 28rem;
  }
  .low {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    column-gap: 0.8rem;
    & .note {
      --note-height: 3.3rem;
      align-self: end;
    }
  }
  .tall {
    grid-template:
      "cards" min(35vw, 17dvh)
      "sheet" minmax(0, 1fr)
      "note" auto
      "actions" auto / 100%;
    & .sheet {
      margin-top: 0.3rem;
    }
    & .note > :global(*) {
      margin-top: 0.4rem;
    }
  }
  .tall:not(.short, .long) {
    grid-template-rows: min(40vw, 18.5dvh) minmax(0, 1fr) auto auto;
  }
  .short {
    grid-template-rows: 16.5dvh minmax(0, 1fr) auto auto;
    & .note {
      --note-text: 0.88rem;
    }
    & .actions {
      margin-top: 0.45rem;
    }
  }
  .crowded {
    grid-template-rows: 12dvh minmax(0, 1fr) auto auto;
  }
  /* A claim has its own button, and its number pad takes the room of the others. */
  .claiming .actions {
    display: none;
  }
  .claiming:is(.wide, .low) {
    grid-template-areas: "cards sheet" "note sheet";
  }
  .long.low:not(.claiming) {
    grid-template-columns: minmax(0, 1fr) minmax(270px, 1fr);
  }
  .claiming.low .note {
    --note-height: 4.7rem;
  }
  .claiming.low {
    grid-template-columns: minmax(0, 1fr) minmax(260px, 1fr);
  }
  .claiming.short {
    grid-template-rows: minmax(0, 16.5dvh) minmax(178px, 1fr) auto 0;
  }
</style>
