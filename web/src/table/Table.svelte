<!--
@component
A game at the table, whoever is in its chairs and whichever seat is the player's. Draw it only once
the game state has a view.
-->
<script lang="ts">
  import { onMount, tick, untrack, type Snippet } from "svelte";
  import { playSound } from "../art/sound";
  import { me } from "../player/guest.svelte";
  import { notices } from "../player/notices.svelte";
  import { screen } from "../ui/screen.svelte";
  import { listed } from "../ui/words";
  import { animateCards, measure, type Places } from "./cards/animation";
  import { focusNextMove, onKey } from "./keys";
  import Felt from "./layout/Felt.svelte";
  import Room from "./layout/Room.svelte";
  import Result from "./scoring/Result.svelte";
  import Show from "./scoring/Show.svelte";
  import { Seating, type Player } from "./seating";
  import { soundOf } from "./sounds";
  import type { GameState } from "./state/gameState.svelte";
  import { isLong } from "./state/steps";
  import { Narrator } from "./text/narration";
  import { sayAloud } from "./text/saying";
  import { stepOf, tipFor } from "./text/tips";

  interface Props {
    gameState: GameState;
    /** By seat, with the player among them. */
    players: readonly Player[];
    /**
     * Words for the slip of paper, and cards to mark. `ticking` words are not read out.
     * On a phone, word of an `absence` hangs over a lone opponent's chair, so that it moves no card.
     */
    advice?: {
      reason: string;
      cards: readonly string[];
      ticking?: boolean;
      absence?: boolean;
    } | null;
    /** Words for the slip of paper when there is neither advice nor a tip. */
    remark?: string;
    /** More keys, by lower-case letter. */
    keys?: Record<string, () => void>;
    toolbar: Snippet;
    shelf: Snippet;
    /** The buttons under the result. Mark the main one `data-next`. */
    ending: Snippet;
    /** Drawn over the cards, which are out of reach meanwhile. */
    cover?: Snippet;
  }
  const {
    gameState,
    players,
    advice,
    remark = "",
    keys,
    toolbar,
    shelf,
    ending,
    cover,
  }: Props = $props();

  const view = $derived(gameState.view!);
  const variant = $derived(gameState.variant);
  const seating = $derived(new Seating(players, view.seat, variant));
  const narrator = $derived(new Narrator(view, seating, gameState.firstDealer));

  onMount(() => {
    if (view.phase === "cut") playSound("shuffle");
  });

  let news = $state("");
  $effect(() =>
    gameState.watch((moment, view) => {
      if (!moment) return void (news = "");
      const narrator = new Narrator(view, seating, gameState.firstDealer);
      notices.announce(narrator.spoken(moment));
      // The player's own points stay in view through the reply.
      const stale = moment.kind === "laid" ? moment.seat === view.seat : moment.kind === "shown";
      news = narrator.news(moment) ?? (stale || moment.kind === "starter_turned" ? "" : news);
      const sound = soundOf(moment, view);
      if (sound) playSound(sound);
      if (me.settings.counts_said === "aloud") sayAloud(moment, view, gameState.revealed);
    }),
  );

  // A long count needs all the room, so its tip waits for a shorter one.
  const step = $derived(gameState.settling || isLong(view.deal?.show) ? null : stepOf(view));
  const counted = $derived(view.deal?.show?.index);
  let tip = $state("");
  $effect(() => {
    void counted;
    const now = step;
    untrack(() => {
      const seen = me.settings.tips_seen;
      tip = now && !seen.includes(now) ? tipFor(now, variant, gameState.firstDealer !== null) : "";
      if (tip) me.change({ tips_seen: [...seen, now!] });
    });
  });
  const overChair = $derived(!!advice?.absence && screen.shape === "tall" && !seating.many);
  const note = $derived(overChair ? "" : (advice?.reason ?? (tip || remark)));
  $effect(() => {
    const text = advice?.ticking ? "" : note;
    untrack(() => notices.announce(text));
  });

  /** Whoever has just moved keeps the turn until their move's outcome has been played. */
  const toMove = $derived.by(() => {
    const { moment, settling } = gameState;
    if (!settling || !seating.many) return view.move ? [view.seat] : view.waiting_for;
    if (moment?.kind === "scored") return [moment.award.seat];
    return moment?.kind === "laid" || moment?.kind === "said_go" ? [moment.seat] : [];
  });

  const move = $derived(gameState.move);
  const over = $derived(view.phase === "over");
  $effect(() => {
    if (move || over || cover) void tick().then(focusNextMove);
  });

  // Show all goes when the count ends, and would take the focus with it.
  $effect(() => {
    if (gameState.revealed === null && document.activeElement === document.body) focusNextMove();
  });

  let main = $state<HTMLElement>();
  let before: Places | null = null;
  $effect.pre(() => {
    void [view, gameState.turnedDown];
    before = untrack(() => (main && screen.travel ? measure(main) : null));
  });
  $effect(() => {
    void [view, gameState.turnedDown];
    untrack(() => before && animateCards(main!, before, screen.pace));
  });

  const ownKeys = {
    c: () => (gameState.move === "cut" ? gameState.cut() : gameState.discard()),
    g: () => gameState.go(),
    n: () => gameState.next(),
    escape: () => gameState.picks.clear(),
  };
</script>

<svelte:window onkeydown={(event) => onKey(event, { ...ownKeys, ...keys })} />

<main data-phase={gameState.gathering?.after ?? view.phase} data-move={move} bind:this={main}>
  <h1 class="unseen">Cribbage with {listed(seating.others.map((seat) => players[seat].name))}</h1>
  <Room
    {view}
    {seating}
    {toMove}
    skunks={gameState.snapshot!.rules.skunks}
    still={gameState.paused}
    notice={overChair ? advice!.reason : ""}
    {toolbar}
    {shelf}
  >
    <div class={{ covered: cover }} inert={!!cover}>
      {#if over && view.result}
        <Result {gameState} result={view.result} {narrator}>{@render ending()}</Result>
      {:else if view.deal?.show}
        <Show {gameState} deal={view.deal} show={view.deal.show} {narrator} {note} />
      {:else}
        <Felt {gameState} {view} {narrator} {news} {note} marked={advice?.cards ?? []} />
      {/if}
    </div>
    {#if cover}<div class="cover">{@render cover()}</div>{/if}
  </Room>
</main>

<style>
  div {
    height: 100%;
    /* A move then lays out the cards alone, and not the whole room. */
    contain: size layout;
  }
  .covered {
    opacity: 0.25;
  }
  .cover {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }
</style>
