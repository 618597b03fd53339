/** One game as it is on screen, and what the player can do in it. It holds no rules. */

import type { SeenStep, Snapshot, Update, Variant, View } from "../../api/protocol";
import { USUAL_GAME } from "../../api/protocol";
import type { Transport } from "../../api/transport";
import { notices } from "../../player/notices.svelte";
import { sealValue } from "../../player/seals";
import { doubleTap } from "../../ui/doubleTap.svelte";
import { screen } from "../../ui/screen.svelte";
import { Picks } from "./picks.svelte";
import { Queue, type Task } from "./queue";
import { answers, beforeDealing, beforePegging, DOUBLE_TAP, gathering } from "./steps";
import { withPendingAction, lastCardStays, timing } from "./steps";
import type { Action, Gathering, Moment } from "./steps";
import { Sync } from "./sync.svelte";

const LINE_WAIT = 950;
const GATHERING = 480;
/** The prompt waits while the cards are dealt, though a quick player need not. */
const DEALING: Task = { kind: "background", wait: 1250, play: () => {} };
/** A watcher has no Next to press. */
const COUNT_STAYS: Task = { kind: "line", wait: 2000, play: () => {} };
/** A tap's own effect is drawn first. The server's answer is more work, and would hold it up. */
const TAP_SHOWS: Task[] = [0, 120].map((wait) => ({ kind: "turn", wait, play: () => {} }));

export class GameState {
  readonly sync: Sync;
  readonly picks = new Picks();
  /** How many lines of the count are in view, while it is being revealed. Otherwise null. */
  revealed = $state<number | null>(null);
  /** The pile is face down, about to be cleared. */
  turnedDown = $state(false);
  /** The last thing that happened. Null after a snapshot. */
  moment = $state.raw<Moment | null>(null);
  paused = $state(false);

  #shown = $state.raw<View | null>(null);
  /** The player's action, from the tap until its answer is on screen. */
  #sent = $state.raw<Action | undefined>();
  #waiting = $state.raw<readonly Task[]>([]);
  #justShown = $state(false);
  #undosWanted = 0;
  #watchers: ((moment: Moment | null, view: View) => void)[] = [];
  #queue = new Queue(
    () => screen.pace,
    (waiting) => (this.#waiting = waiting),
  );

  /** What to draw. Null until the first snapshot. */
  readonly view = $derived(this.#shown && withPendingAction(this.#shown, this.#sent));

  /** It follows every game whose snapshot passes `follows`, each replacing the last. */
  constructor(
    readonly transport: Transport,
    follows: (snapshot: Snapshot) => boolean,
    private readonly options: { isWatching?: boolean } = {},
  ) {
    this.sync = new Sync(transport, follows, {
      reset: (snapshot, unsent) => this.#reset(snapshot, unsent),
      update: (update, before) => this.#enqueue(update, before),
      refused: () => (this.#sent = undefined),
    });
  }

  /** The game's id, level, house rules and fingerprint. */
  get snapshot(): Snapshot | null {
    return this.sync.snapshot;
  }

  get variant(): Variant {
    return this.snapshot?.variant ?? USUAL_GAME;
  }

  /** Who deals first without a cut, in a match's later games. */
  get firstDealer(): number | null {
    return this.snapshot?.rules.first_dealer ?? null;
  }

  /** As many cards are picked as go to the crib. */
  get pickedEnough(): boolean {
    return this.picks.cards.length === this.variant.discards;
  }

  /** What the player can do at this instant: nothing while the screen is catching up. */
  get move(): View["move"] {
    if (this.paused || this.#sent || this.sync.unanswered || this.#justShown) return null;
    if (doubleTap.blocks()) return null;
    const behind = this.#waiting.some(({ kind }) => kind !== "background" && kind !== "line");
    return behind ? null : (this.#shown?.move ?? null);
  }

  /** The last move's points or consequences are still to come. */
  get settling(): boolean {
    const [next] = this.#waiting;
    return next === DEALING ? !this.picks.cards.length && !this.#sent : next?.kind === "outcome";
  }

  /** All that has come has been played. */
  get isStill(): boolean {
    return !this.#waiting.length;
  }

  /** The table is being cleared for a deal. */
  get gathering(): Gathering | null {
    return this.moment?.kind === "gathering" ? this.moment : null;
  }

  /** The count on the table has been read, and the next is on its way. */
  get leaving(): boolean {
    return this.#sent?.kind === "next";
  }

  get canUndo(): boolean {
    return !this.paused && !!this.#shown?.can_undo && !!this.sync.latest?.can_undo;
  }

  /** Tells of each moment as it reaches the screen, and of null when the game is drawn afresh. */
  watch(watcher: (moment: Moment | null, view: View) => void): () => void {
    this.#watchers = [...this.#watchers, watcher];
    return () => (this.#watchers = this.#watchers.filter((other) => other !== watcher));
  }

  /** Lets go of the game. Take the table off the screen as well. */
  forget(): void {
    this.#drop();
    this.picks.clear();
    this.#shown = this.sync.snapshot = this.sync.latest = this.sync.unanswered = null;
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.#queue.setPaused(paused);
  }

  cut(): void {
    const first = this.#shown?.phase === "cut" && !this.#shown.cut;
    if (this.move === "cut")
      this.#act({ kind: "cut", value: first ? sealValue(this.snapshot!.game) : "" });
  }

  /** Picks a card for the crib, or lays it. */
  choose(card: string): void {
    if (!this.canChoose(card)) return;
    if (this.view!.move === "play") return this.#act({ kind: "play", card });
    this.picks.toggle(card, this.variant.discards);
    doubleTap.guard(card);
  }

  /** A card dragged to the pile is laid. To the crib, it is picked, and the last pick sends them. */
  drop(card: string): void {
    if (!this.canChoose(card)) return;
    if (this.view!.move === "play") return this.choose(card);
    if (!this.picks.cards.includes(card)) this.picks.toggle(card, this.variant.discards);
    this.discard();
  }

  canChoose(card: string): boolean {
    if (this.view?.move === "discard") return !this.paused && !doubleTap.blocks(card);
    return this.move === "play" && !!this.view?.deal?.playable.includes(card);
  }

  discard(): void {
    if (this.move !== "discard" || !this.pickedEnough) return;
    this.#act({ kind: "discard", cards: this.picks.cards });
  }

  go(): void {
    if (this.move === "go") this.#act({ kind: "go" });
  }

  claim(points: number): void {
    if (this.move === "claim") this.#act({ kind: "claim", points });
  }

  showAll(): void {
    doubleTap.guard();
    this.#queue.skipLines();
  }

  /** Brings the screen level with the server at once, except that a deal is still seen to be dealt. */
  catchUp(): void {
    this.#queue.finish((rest) => !document.hidden && rest.length === 2 && rest[1] === DEALING);
  }

  /** Pegs what is left of this count, and goes on. */
  next(): void {
    if (this.move !== "next") return;
    this.showAll();
    this.#act({ kind: "next" });
  }

  undo(): void {
    if (!this.canUndo) return;
    // Nothing would show that it was waiting, so the player would press it again and again.
    if (this.transport.status !== "open")
      return notices.warn("Undo must wait until you are reconnected.");
    doubleTap.guard();
    this.#undosWanted++;
    this.#undoWhenStill();
  }

  // An undo sent while the other seat is moving would be stale, so it waits for the reply.
  #undoWhenStill(): void {
    const { latest, unanswered } = this.sync;
    if (!latest?.can_undo) this.#undosWanted = 0;
    if (!this.#undosWanted || unanswered || !latest?.move) return;
    this.#undosWanted--;
    this.sync.act({ kind: "undo" });
  }

  #act(action: Action): void {
    doubleTap.guard();
    this.#sent = action;
    this.picks.clear();
    this.#queue.add(TAP_SHOWS);
    this.sync.act(action);
  }

  #reset({ game, view }: Snapshot, unsent: Action | null): void {
    this.#undosWanted = 0;
    this.#drop();
    this.picks.restore(game, view.move === "discard" ? view.deal!.hand : []);
    this.#show(view, null);
    if (unsent) this.#act(unsent);
  }

  #drop(): void {
    this.#queue.clear();
    this.#sent = undefined;
    this.#justShown = false;
  }

  #enqueue({ steps }: Update, first: View): void {
    // Against Quincy a game is abandoned only for a new one, whose snapshot is on its way.
    if (this.snapshot?.rules.solo && steps[0]?.view.result?.ending === "abandoned") return;
    if (steps[0]?.event.kind === "undone") this.#drop();
    this.#queue.add(steps.flatMap((step, i) => this.#tasks(step, steps[i - 1]?.view ?? first)));
    this.#undoWhenStill();
  }

  #tasks(step: SeenStep, before: View): Task[] {
    const { event, view } = step;
    const show = event.kind === "shown" ? view.deal?.show : null;
    const main: Task = {
      ...timing(step, before),
      play: () => {
        if (this.#sent && answers(step, this.#sent)) this.#sent = undefined;
        if (view.move !== "discard") this.picks.clear();
        this.#justShown = !!show?.verdict;
        if (show?.verdict) this.#show(beforePegging(view, before), event, 0);
        else if (event.kind === "dealt") this.#show(beforeDealing(view), gathering(before));
        else this.#show(view, event);
      },
    };
    if (event.kind === "count_restarted") {
      return [{ ...lastCardStays(before), play: () => (this.turnedDown = true) }, main];
    }
    if (event.kind === "dealt") {
      const deal = () => this.#show(view, event);
      return [main, { kind: "outcome", wait: GATHERING, play: deal }, DEALING];
    }
    if (!show?.verdict) return [main];
    const lines = show.verdict.lines.map((line, place): Task => ({
      kind: "line",
      wait: place ? LINE_WAIT : LINE_WAIT - DOUBLE_TAP,
      play: (skipped) => this.#show(this.#shown!, { kind: "line", line, skipped }, place + 1),
    }));
    return [
      main,
      { kind: "line", wait: DOUBLE_TAP, play: () => (this.#justShown = false) },
      ...lines,
      { kind: "line", wait: LINE_WAIT, play: () => this.#show(view, { kind: "counted", show }) },
      ...(this.options.isWatching ? [COUNT_STAYS] : []),
    ];
  }

  #show(view: View, moment: Moment | null, revealed: number | null = null): void {
    this.#shown = view;
    this.moment = moment;
    this.revealed = revealed;
    this.turnedDown = false;
    for (const watcher of this.#watchers) watcher(moment, view);
  }
}
