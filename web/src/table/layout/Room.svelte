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
    /** They have left their chair for good. */
    gone?: boolean;
    /** A word for their slate, such as Quincy's level. */
    tag?: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Variant, View } from "../../api/protocol";
  import Board from "../../art/board/Board.svelte";
  import type { Mood } from "../../art/characters/mood";
  import EmptyChair from "../../art/scenery/EmptyChair.svelte";
  import TableTop from "../../art/scenery/TableTop.svelte";
  import { screen } from "../../ui/screen.svelte";
  import { other, type Seat } from "../state/steps";
  import Note from "../text/Note.svelte";
  import Speech from "../text/Speech.svelte";
  import Backdrop from "./Backdrop.svelte";
  import Chair from "./Chair.svelte";
  import "./room.css";
  import Slate from "./Slate.svelte";

  interface Props {
    view: View;
    name: string;
    opponent: Opponent;
    skunks: boolean;
    variant?: Variant;
    /** Nothing moves. */
    still?: boolean;
    /** On a phone, the scenery gives way to the cards. */
    brief?: boolean;
    /** Words to hang over the chair, on an upright screen. */
    notice?: string;
    toolbar: Snippet;
    shelf: Snippet;
    children: Snippet;
  }
  const {
    view,
    name,
    opponent,
    skunks,
    variant,
    still,
    brief,
    notice,
    toolbar,
    shelf,
    children,
  }: Props = $props();

  const them = $derived(other(view.seat));
  const playing = $derived(view.phase !== "over");
  const inHand = $derived(playing && view.phase !== "show");
  const low = $derived(screen.shape !== "wide" && (screen.shape !== "tall" || !!brief));
  const pegsOf = (seat: Seat) => [view.pegs[seat].back, view.pegs[seat].front] as const;
</script>

<div class={["room", screen.shape, { brief }]}>
  <div class="wall"><Backdrop /></div>
  <div class="top"><TableTop /></div>
  <div class={["chair", { distant: notice }]}>
    {#if opponent.gone}
      <EmptyChair />
    {:else}
      <Chair
        seat={1 - view.seat}
        {opponent}
        deal={inHand ? view.deal : null}
        motion={screen.motion && !still}
      />
    {/if}
  </div>
  <div class={["speech", { visitor: opponent.seed }]}>
    <Speech who={opponent.name} text={opponent.says ?? ""} />
  </div>
  {#if notice}<div class="chair-notice"><Note text={notice} /></div>{/if}
  <div class="mine">
    <Slate
      mine
      {low}
      {name}
      score={view.scores[view.seat]}
      deals={playing && view.deal?.dealer === view.seat}
      toMove={inHand && !!view.move}
    />
  </div>
  <div class="theirs">
    <Slate
      {low}
      name={opponent.name}
      tag={opponent.tag}
      score={view.scores[them]}
      deals={playing && view.deal?.dealer === them}
      toMove={inHand && !view.move && view.waiting_for.length > 0}
    />
  </div>
  <div class="board" data-board>
    <Board
      pegs={{ mine: pegsOf(view.seat), theirs: pegsOf(them) }}
      {skunks}
      {variant}
      motion={screen.travel}
      shape={screen.shape === "wide" ? "wide" : "compact"}
    />
  </div>
  <div class="felt">{@render children()}</div>
  <div class="shelf wood" role="group" aria-label="Shelf">{@render shelf()}</div>
  <div class="toolbar" role="group" aria-label="Toolbar">{@render toolbar()}</div>
</div>
