/** The coach's remark at Quincy's table. It lasts until the next choice, or through a second try. */

import type { Remark, View } from "../../api/protocol";
import type { GameState } from "../../table/state/gameState.svelte";

export class Coach {
  #remark = $state.raw<Remark | null>(null);
  /** The deal, and how many cards were held before the choice. */
  #when = { deal: 0, held: 0 };

  constructor(private readonly gameState: GameState) {}

  /** Whether Undo would take back the choice remarked on. */
  get offering(): boolean {
    return this.#stage(this.gameState.view) === "made" && this.gameState.canUndo;
  }

  get advice(): { reason: string; cards: readonly string[] } | null {
    if (this.offering) return { reason: `Coach: take that back? ${this.#remark!.why}`, cards: [] };
    if (this.#stage(this.gameState.view) !== "taken back") return null;
    return { reason: this.#remark!.why, cards: this.#remark!.better };
  }

  /** Listens for remarks until the returned function is called. */
  listen(): () => void {
    const stops = [
      this.gameState.transport.listen((message) => {
        const latest = this.gameState.sync.latest;
        if (message.type !== "remark" || !latest?.deal || !isLastChoice(latest, message)) return;
        const { number, hand } = latest.deal;
        this.#when = { deal: number, held: hand.length + message.chosen.length };
        this.#remark = message;
      }),
      // Once the player has gone on, or further back, the position may never be the same again.
      this.gameState.watch((_, view) => this.#stage(view) || (this.#remark = null)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  #stage(view: View | null): "made" | "taken back" | null {
    const remark = this.#remark;
    if (!remark || remark.game !== this.gameState.snapshot?.game) return null;
    if (view?.deal?.number !== this.#when.deal) return null;
    if (isLastChoice(view, remark)) return "made";
    return view.deal.hand.length === this.#when.held ? "taken back" : null;
  }
}

function isLastChoice({ deal, seat }: View, { chosen }: Remark): boolean {
  const laid = deal?.plays.findLast((played) => played.seat === seat);
  return `${(laid ? [laid.card] : (deal?.discards ?? [])).toSorted()}` === `${chosen.toSorted()}`;
}
