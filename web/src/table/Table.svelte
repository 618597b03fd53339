<!--
@component
A game at the table, whoever is opposite and whichever seat is the player's. Draw it only once the
sitting has a view.
-->
<script lang="ts">
  import { onMount, tick, untrack, type Snippet } from "svelte";
  import { playSound } from "../art/sound";
  import { me } from "../connection/guest.svelte";
  import { notices } from "../parts/notices.svelte";
  import { screen } from "../parts/screen.svelte";
  import Felt from "./Felt.svelte";
  import { focusNextMove, onKey } from "./keys";
  import { POINTERS, stepOf } from "./pointers";
  import Result from "./Result.svelte";
  import Room, { type Opponent } from "./Room.svelte";
  import Show from "./Show.svelte";
  import type { Sitting } from "./sitting.svelte";
  import { soundOf } from "./sounds";
  import { isLong } from "./steps";
  import { Teller } from "./telling";
  import { measure, travel, type Places } from "./travel";

  interface Props {
    sitting: Sitting;
    opponent: Opponent;
    /** The player's name, where it is not the usual one. */
    name?: string;
    /**
     * Words for the slip of paper, and cards to mark. `ticking` words are not read out.
     * On a phone, word of an `absence` hangs over the opponent's chair, so that it moves no card.
     */
    advice?: {
      reason: string;
      cards: readonly string[];
      ticking?: boolean;
      absence?: boolean;
    } | null;
    /** More keys, by lower-case letter. */
    keys?: Record<string, () => void>;
    toolbar: Snippet;
    shelf: Snippet;
    /** The buttons under the result. Mark the main one `data-next`. */
    ending: Snippet;
    /** Drawn over the cards, which are out of reach meanwhile. */
    cover?: Snippet;
  }
  const { sitting, opponent, name, advice, keys, toolbar, shelf, ending, cover }: Props = $props();

  const view = $derived(sitting.view!);
  const opponentName = $derived(opponent.called ?? opponent.name);
  const teller = $derived(new Teller(view, opponentName));

  onMount(() => {
    if (view.phase === "cut") playSound("shuffle");
  });

  let news = $state("");
  $effect(() =>
    sitting.watch((moment, view) => {
      if (!moment) return void (news = "");
      const teller = new Teller(view, opponentName);
      notices.announce(teller.spoken(moment));
      // The player's own points stay in view through the reply.
      const stale = moment.kind === "laid" ? moment.seat === view.seat : moment.kind === "shown";
      news = teller.news(moment) ?? (stale || moment.kind === "starter_turned" ? "" : news);
      const sound = soundOf(moment, view);
      if (sound) playSound(sound);
    }),
  );

  // A long count needs all the room, so its pointer waits for a shorter one.
  const step = $derived(sitting.settling || isLong(view.deal?.show) ? null : stepOf(view));
  const counted = $derived(view.deal?.show?.index);
  let pointer = $state("");
  $effect(() => {
    void counted;
    const now = step;
    untrack(() => {
      const seen = me.settings.tips_seen;
      pointer = now && !seen.includes(now) ? POINTERS[now] : "";
      if (pointer) me.change({ tips_seen: [...seen, now!] });
    });
  });
  const aloft = $derived(!!advice?.absence && screen.shape === "tall");
  const note = $derived(aloft ? "" : (advice?.reason ?? pointer));
  $effect(() => {
    const text = advice?.ticking ? "" : note;
    untrack(() => notices.announce(text));
  });

  const move = $derived(sitting.move);
  const over = $derived(view.phase === "over");
  $effect(() => {
    if (move || over || cover) void tick().then(focusNextMove);
  });

  // Show all goes when the count ends, and would take the focus with it.
  $effect(() => {
    if (sitting.revealed === null && document.activeElement === document.body) focusNextMove();
  });

  let main = $state<HTMLElement>();
  let before: Places | null = null;
  $effect.pre(() => {
    void [view, sitting.turnedDown];
    before = untrack(() => (main && screen.travel ? measure(main) : null));
  });
  $effect(() => {
    void [view, sitting.turnedDown];
    untrack(() => before && travel(main!, before, screen.pace));
  });

  const ownKeys = {
    c: () => (sitting.move === "cut" ? sitting.cut() : sitting.discard()),
    g: () => sitting.go(),
    n: () => sitting.next(),
    escape: () => (sitting.picks = []),
  };
</script>

<svelte:window onkeydown={(event) => onKey(event, { ...ownKeys, ...keys })} />

<main data-phase={sitting.gathering?.after ?? view.phase} data-move={move} bind:this={main}>
  <h1 class="unseen">Cribbage with {opponent.name}</h1>
  <Room
    {view}
    name={name ?? me.name}
    {opponent}
    skunks={sitting.game!.rules.skunks}
    still={sitting.paused}
    notice={aloft ? advice!.reason : ""}
    {toolbar}
    {shelf}
  >
    <div class={{ covered: cover }} inert={!!cover}>
      {#if over && view.result}
        <Result result={view.result} {teller}>{@render ending()}</Result>
      {:else if view.deal?.show}
        <Show {sitting} deal={view.deal} show={view.deal.show} {teller} {note} />
      {:else}
        <Felt {sitting} {view} {teller} {news} {note} marked={advice?.cards ?? []} />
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
