/** The cards entered so far, and what the store says of them. Make it as a component starts. */

import { untrack } from "svelte";
import type { Analysis } from "../../../api/protocol";
import { Query } from "../../../api/query.svelte";
import { Stored } from "../../../player/stored";
import { doubleTap } from "../../../ui/doubleTap.svelte";
import { router } from "../../../ui/router.svelte";
import { enteredIn, fitted, searchOf, type Entered } from "../address";

/** So that a game entered over half an hour outlasts a closed tab. */
const DRAFT = new Stored("browser", "cribbage.analysis");

export class Line {
  entered = $state.raw(enteredIn(router.search ?? DRAFT.get() ?? ""));
  /** The latest answer. It stays on screen until the next has come. */
  board = $state.raw<Analysis | null>(null);
  refusal = $state("");
  /** Entries that have been stepped back over. */
  ahead = $state.raw<string[]>([]);

  readonly scoreFault = $derived.by(() => {
    const { scores, variant } = this.entered;
    const fits = scores.every((score) => /^\d{0,3}$/.test(score.trim()) && +score < variant.target);
    return fits ? "" : `A score is a number from 0 to ${variant.target - 1}.`;
  });
  readonly search = $derived(
    searchOf({ ...this.entered, scores: this.entered.scores.map((each) => `${+each || 0}`) }),
  );
  readonly query = new Query<Analysis>(() => (this.scoreFault ? null : `/analysis?${this.search}`));

  /** A link that is opened, and lines tried from it, leave the draft alone. */
  #isDraft = [undefined, DRAFT.get()].includes(router.search);

  constructor() {
    $effect(() => {
      const { search } = this;
      untrack(() => router.go(`/analysis?${search}`, { replace: true }));
      if (this.#isDraft) DRAFT.set(search);
    });
    $effect(() => {
      const board = this.query.value;
      if (board) untrack(() => this.#take(board));
    });
  }

  /** What is on screen answers what has been entered. */
  get isCurrent(): boolean {
    return !!this.query.value;
  }

  change(changes: Partial<Entered>): void {
    this.#isDraft ||= !!this.board && this.board.deal > 1;
    this.refusal = "";
    this.entered = fitted({ ...this.entered, ...changes });
  }

  add(entry: string): void {
    this.ahead = this.ahead[0] === entry ? this.ahead.slice(1) : [];
    this.change({ cards: [...this.entered.cards, entry] });
  }

  back(): void {
    doubleTap.guard();
    const { cards } = this.entered;
    // A review's link names goes that the cards show anyway, and stepping over one would change nothing.
    const from = Math.max(
      0,
      cards.findLastIndex((entry) => !/^go\d/.test(entry)),
    );
    this.ahead = [...cards.slice(from), ...this.ahead];
    this.change({ cards: cards.slice(0, from) });
  }

  forward(): void {
    doubleTap.guard();
    do this.add(this.ahead[0]);
    while (/^go\d/.test(this.ahead[0] ?? ""));
  }

  startAgain(): void {
    this.ahead = [];
    this.change({ cards: [], scores: [] });
  }

  #take(board: Analysis): void {
    this.board = board;
    if (!board.refusal) return;
    const { cards } = this.entered;
    // What followed may be good again once the score or the dealer is put right.
    if (cards.length > board.taken + 1) this.ahead = [...cards.slice(board.taken), ...this.ahead];
    this.entered = { ...this.entered, cards: cards.slice(0, board.taken) };
    this.refusal = board.refusal;
  }
}
