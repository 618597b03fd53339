<!--
@component
The store, the table and the board, laid out for the window's shape. It draws a view and takes no
part in the game: what lies on the table, the toolbar and the shelf are passed in.
-->
<script lang="ts" module>
  export interface Opponent {
    name: string;
    /** A shorter name, for labels and sentences. */
    called?: string;
    /** Chooses a visitor's looks. Quincy has none. */
    seed?: string;
    mood?: Mood;
    /** The words in their speech bubble: about 30 characters at most. */
    says?: string;
    /** A word for their slate, such as Quincy's level. */
    tag?: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import Board from "../art/board/Board.svelte";
  import type { Mood } from "../art/folk/mood";
  import TableTop from "../art/store/TableTop.svelte";
  import type { View } from "../connection/protocol";
  import { screen } from "../parts/screen.svelte";
  import Backdrop from "./Backdrop.svelte";
  import Chair from "./Chair.svelte";
  import Slate from "./Slate.svelte";
  import Speech from "./Speech.svelte";
  import { other, type Seat } from "./steps";

  interface Props {
    view: View;
    name: string;
    opponent: Opponent;
    skunks: boolean;
    /** Nothing moves. */
    still?: boolean;
    toolbar: Snippet;
    shelf: Snippet;
    children: Snippet;
  }
  const { view, name, opponent, skunks, still, toolbar, shelf, children }: Props = $props();

  const them = $derived(other(view.seat));
  const playing = $derived(view.phase !== "over");
  const inHand = $derived(playing && view.phase !== "show");
  const pegsOf = (seat: Seat) => [view.pegs[seat].back, view.pegs[seat].front] as const;
</script>

<div class="room {screen.shape}">
  <div class="wall"><Backdrop /></div>
  <div class="top"><TableTop /></div>
  <div class="chair">
    <Chair {opponent} deal={inHand ? view.deal : null} motion={screen.motion && !still} />
  </div>
  <div class={["speech", { visitor: opponent.seed }]}>
    <Speech who={opponent.name} text={opponent.says ?? ""} />
  </div>
  <div class="mine">
    <Slate
      mine
      {name}
      score={view.scores[view.seat]}
      deals={playing && view.deal?.dealer === view.seat}
      toMove={inHand && !!view.move}
    />
  </div>
  <div class="theirs">
    <Slate
      name={opponent.name}
      tag={opponent.tag}
      score={view.scores[them]}
      deals={playing && view.deal?.dealer === them}
      toMove={inHand && !view.move && view.opponent_to_move}
    />
  </div>
  <div class="board" data-board>
    <Board
      pegs={{ mine: pegsOf(view.seat), theirs: pegsOf(them) }}
      {skunks}
      motion={screen.travel}
      shape={screen.shape === "wide" ? "wide" : "compact"}
    />
  </div>
  <div class="felt">{@render children()}</div>
  <div class="shelf wood" role="group" aria-label="Shelf">{@render shelf()}</div>
  <div class="toolbar" role="group" aria-label="Toolbar">{@render toolbar()}</div>
</div>

<style>
  .room {
    position: relative;
    display: grid;
    height: 100dvh;
    min-height: 300px;
    padding: var(--safe-top) var(--safe-right) 0 var(--safe-left);
    overflow: clip;
    -webkit-user-select: none;
    user-select: none;
  }
  .room > div {
    position: relative;
    min-width: 0;
    min-height: 0;
  }
  .chair {
    z-index: 1;
  }
  .felt,
  .speech,
  .mine,
  .theirs,
  .toolbar {
    z-index: 2;
  }
  .toolbar {
    display: flex;
    gap: 0.45rem;
    align-items: center;
  }
  .shelf {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 8.5rem);
    gap: 0.7rem;
    justify-content: center;
    padding: 0.5rem 0.45rem calc(0.55rem + var(--safe-bottom));
    box-shadow:
      inset 0 2px #d9a868,
      inset 0 4px #a8713c,
      0 -2px 8px #0007;
  }

  .wide {
    grid-template:
      26dvh min(7.7rem, 18.5dvh) minmax(0, 1fr) auto /
      minmax(1.5rem, 1fr) 8.6rem minmax(0, 47rem) 8.6rem minmax(1.5rem, 1fr);
    & .wall {
      grid-area: 1 / 1 / 2 / -1;
    }
    & .top {
      grid-area: 2 / 1 / 4 / -1;
    }
    & .chair {
      grid-area: 1 / 3;
      justify-self: center;
      width: 34.6dvh;
    }
    & .speech {
      grid-area: 1 / 3;
      width: min(14rem, 50vw - 15dvh - 15.6rem);
      min-width: 9rem;
      margin: 4dvh 0 11dvh calc(50% + 15dvh);
    }
    & .toolbar {
      grid-area: 1 / 1 / 2 / -1;
      place-self: start end;
      margin: 0.55rem 0.8rem;
    }
    & .board {
      grid-area: 2 / 3;
      margin: 1.6rem 0.9rem 0;
    }
    & :is(.mine, .theirs) {
      grid-area: 2 / 2;
      align-self: center;
      height: 4.7rem;
      margin-top: 1.6rem;
    }
    & .theirs {
      grid-column: 4;
    }
    & .felt {
      grid-area: 3 / 2 / 4 / 5;
      margin: 0.6rem 0 1.3rem;
    }
    & .shelf {
      grid-area: 4 / 1 / 5 / -1;
    }
  }

  .tall {
    --button-pad: 0.5em;
    grid-template:
      calc(var(--touch) + 0.5rem) minmax(0, 9.5dvh) 4.1rem min(28vw + 1rem, 15.5dvh)
      minmax(0, 1fr) auto / 29% 1fr 29%;
    & .wall {
      grid-area: 1 / 1 / 4 / -1;
    }
    & .top {
      grid-area: 4 / 1 / 6 / -1;
    }
    & .toolbar {
      grid-area: 1 / 1 / 2 / -1;
      justify-content: center;
    }
    & .chair {
      grid-area: 2 / 1 / 4 / -1;
      justify-self: center;
      width: min(52vw, (9.5dvh + 4.1rem) * 4 / 3);
    }
    & .speech {
      grid-area: 2 / 1 / 3 / -1;
      margin: 0.1rem 0.35rem 0.5rem 68%;
    }
    & :is(.mine, .theirs) {
      grid-area: 3 / 1;
      justify-self: center;
      width: min(100% - 0.6rem, 8rem);
      margin-bottom: 0.4rem;
    }
    & .theirs {
      grid-column: 3;
    }
    & .board {
      grid-area: 4 / 1 / 5 / -1;
      margin: 1.25rem 0.6rem 0;
    }
    & .felt {
      grid-area: 5 / 1 / 6 / -1;
      margin: 0.6rem max(0.7rem, 50vw - 14.5rem) 0.9rem;
    }
    & .shelf {
      --button-icon: none;
      grid-area: 6 / 1 / 7 / -1;
      gap: 0.4rem;
    }
  }

  /* Too short to seat the opponent under the toolbar, so they sit beside it. */
  .short {
    --button-height: 44px;
    grid-template:
      48px minmax(0, 5.2dvh) 2.9rem min(27vw + 0.6rem, 16.5dvh) minmax(0, 1fr) auto /
      1fr minmax(114px, 32%) minmax(114px, 32%);
    & .toolbar {
      grid-column: 2 / -1;
      gap: 0;
      justify-content: space-evenly;
    }
    & .chair {
      grid-area: 1 / 1 / 4;
      width: 118%;
    }
    & .speech {
      grid-column: 2 / -1;
      margin: 0 0.3rem 0.25rem 0.5rem;
    }
    & :is(.mine, .theirs) {
      grid-column: 2;
      width: calc(100% - 0.4rem);
      margin-bottom: 0.2rem;
    }
    & .theirs {
      grid-column: 3;
    }
    & .board {
      margin-top: 0.8rem;
    }
    & .felt {
      margin: 0.35rem max(0.55rem, 50vw - 16rem) 0.65rem;
    }
    & .shelf {
      padding-block: 0.4rem calc(0.35rem + var(--safe-bottom));
    }
  }

  .low {
    --button-pad: 0.5em;
    --button-height: 44px;
    grid-template:
      13dvh 13dvh minmax(0, 1fr) /
      56px calc(32dvh - 56px) minmax(0, 1fr) minmax(0, 84dvh) 8.4rem 5.6rem;
    & .wall {
      grid-area: 1 / 1 / 3 / 6;
    }
    & .top {
      grid-area: 3 / 1 / 4 / 6;
    }
    & .chair {
      grid-area: 1 / 1 / 3 / 3;
    }
    & .speech {
      grid-area: 1 / 3 / 3;
      margin: 0.5rem 0.4rem 0.8rem 0;
    }
    /* Quincy keeps quiet where there is no room, but a person's words lie over the board. */
    & .visitor {
      min-width: 8rem;
      pointer-events: none;
    }
    & .board {
      grid-area: 1 / 4 / 3;
      margin: 0.25rem 0;
    }
    & .mine {
      grid-area: 1 / 5;
      margin: 0.25rem 0.35rem 0.1rem;
    }
    & .theirs {
      grid-area: 2 / 5;
      margin: 0.1rem 0.35rem 0.25rem;
    }
    & .toolbar {
      grid-area: 3 / 1;
      flex-direction: column;
      gap: 0;
      justify-content: space-evenly;
      padding: 0.6rem 0 0.3rem 0.6rem;
    }
    & .felt {
      grid-area: 3 / 2 / 4 / 6;
      margin: 1.1rem 0.9rem calc(0.8rem + var(--safe-bottom)) 0.6rem;
    }
    & .shelf {
      --button-icon: none;
      grid-area: 1 / 6 / 4;
      grid-auto-flow: row;
      grid-auto-rows: minmax(0, 3.4rem);
      align-content: center;
      padding: 0.5rem 0.35rem 0.5rem 0.55rem;
      box-shadow:
        inset 2px 0 #d9a868,
        inset 4px 0 #a8713c,
        -2px 0 8px #0007;
    }
  }
</style>
