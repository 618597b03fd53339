<!--
@component
The store, the table and the board, laid out for the window's shape. It draws a view and takes no
part in the game: what lies on the table, the toolbar and the shelf are passed in.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { View } from "../../api/protocol";
  import Board from "../../art/board/Board.svelte";
  import TableTop from "../../art/scenery/TableTop.svelte";
  import { me } from "../../player/guest.svelte";
  import { isUsual } from "../../ui/games/words";
  import { screen } from "../../ui/screen.svelte";
  import Company from "../players/Company.svelte";
  import Opponent from "../players/Opponent.svelte";
  import MatchStanding from "../scoring/MatchStanding.svelte";
  import type { Seat, Seating } from "../seating";
  import Backdrop from "./Backdrop.svelte";
  import "./room.css";
  import "./room-many.css";

  interface Props {
    view: View;
    seating: Seating;
    skunks: boolean;
    /** Whose turn it is. */
    toMove?: readonly Seat[];
    /** Nothing moves. */
    still?: boolean;
    /** On a phone, the scenery gives way to the cards. */
    brief?: boolean;
    /** Words to hang over a lone opponent's chair, on an upright screen. */
    notice?: string;
    toolbar: Snippet;
    shelf: Snippet;
    children: Snippet;
  }
  const {
    view,
    seating,
    skunks,
    toMove = [],
    still,
    brief,
    notice,
    toolbar,
    shelf,
    children,
  }: Props = $props();

  const { many, sides, variant } = $derived(seating);
  const playing = $derived(view.phase !== "over");
  const inHand = $derived(playing && view.phase !== "show");
  const company = $derived({
    seating,
    scores: view.scores,
    deal: inHand ? view.deal : null,
    dealer: playing ? view.deal?.dealer : undefined,
    toMove: inHand ? toMove : [],
    motion: screen.motion && !still,
  });
</script>

<div class={["room", screen.shape, { brief, many, three: variant.seats === 3, match: view.match }]}>
  <div class="wall"><Backdrop chairs={seating.others.length} /></div>
  <div class="top"><TableTop /></div>
  {#if many}<Company {...company} />{:else}<Opponent {...company} {brief} {notice} />{/if}
  <div class="board" data-board>
    <Board
      pegs={sides.map((side) => [view.pegs[side].back, view.pegs[side].front])}
      {skunks}
      {variant}
      par={me.settings.par_marks && isUsual(variant)}
      motion={screen.travel}
      shape={screen.shape === "wide" ? "wide" : "compact"}
    />
  </div>
  <div class="felt">{@render children()}</div>
  {#if view.match}<div class="standing"><MatchStanding match={view.match} {seating} /></div>{/if}
  <div class="shelf wood" role="group" aria-label="Shelf">{@render shelf()}</div>
  <div class="toolbar" role="group" aria-label="Toolbar">{@render toolbar()}</div>
</div>
