/** What the server's steps mean for the screen: when each is played, and which answers a tap. */

import type { Act, Line, SeenStep, ShowView, View } from "../../api/protocol";
import type { Task } from "./queue";

export type Action = Act["action"];
export type GameEvent = SeenStep["event"];

/** Before a deal: the cards left from the phase before, by their ids, go back to the deck. */
export interface Gathering {
  kind: "gathering";
  after: View["phase"];
  cards: string[];
}

/** Something that has just happened on screen: an event, or a part of one that is played apart. */
export type Moment =
  | GameEvent
  | Gathering
  | { kind: "line"; line: Line; skipped: boolean }
  | { kind: "counted"; show: ShowView };

/** Whether a count has so many lines that other things must make room for it. */
export function isLong(show: ShowView | null | undefined): boolean {
  return (show?.verdict?.lines.length ?? 0) > 5;
}

/** Keys are ignored for this long after a count or the result appears, at normal speed. */
export const DOUBLE_TAP = 400;

/** How long the last card of a count lies in view before the pile is cleared. */
export function lastCardStays({ deal, seat }: View): Omit<Task, "play"> {
  return { kind: "outcome", wait: 1700, least: deal?.pile.at(-1)?.seat === seat ? 0 : 450 };
}

/** How long the cards of a cut for deal lie in view. */
const CUT_STAYS = { wait: 2300, least: 1200 };

export function timing({ event, view }: SeenStep, before: View): Omit<Task, "play"> {
  const mine = "seat" in event && event.seat === view.seat;
  switch (event.kind) {
    case "has_cut":
      // Those who tied cut again at once if they are computer players, and the tie must be seen.
      return { kind: "background", wait: before.cut && !before.move && !mine ? 1150 : 0 };
    case "cut_shown":
      return event.cards[view.seat] ? { kind: "turn", wait: 0 } : { kind: "turn", ...CUT_STAYS };
    case "departed":
    case "finished_reading":
      return { kind: "background", wait: 0 };
    case "discarded":
      return mine ? { kind: "turn", wait: 0 } : { kind: "background", wait: 500 };
    case "laid":
    case "said_go":
      // In a slow game the table makes some of the player's moves, and those must be seen too.
      return { kind: "turn", wait: mine && before.move ? 0 : 1150 };
    case "starter_turned":
      return { kind: "turn", wait: before.move === "cut" ? 0 : 1150 };
    case "scored":
      return before.cut ? { kind: "outcome", ...CUT_STAYS } : { kind: "outcome", wait: 400 };
    case "dealt":
      if (before.phase !== "cut") return { kind: "turn", wait: 0 };
      // With no cut to read, there may still be three for last.
      return { kind: "outcome", ...(before.cut ? CUT_STAYS : { wait: 1150 }) };
    case "shown":
    case "ended":
      return before.phase === "play" ? lastCardStays(before) : { kind: "turn", wait: 0 };
    case "count_restarted":
      return { kind: "outcome", wait: 450 };
    default:
      return { kind: "turn", wait: 0 };
  }
}

const ANSWERS: Record<Action["kind"], GameEvent["kind"][]> = {
  cut: ["has_cut", "cut_shown", "starter_turned"],
  discard: ["discarded"],
  play: ["laid"],
  go: ["said_go"],
  claim: ["shown"],
  next: ["shown", "dealt", "finished_reading"],
  undo: ["undone"],
  hint: [],
};

/** Whether a step is the server's answer to this action, and not the other player's doing. */
export function answers({ event, view }: SeenStep, action: Action): boolean {
  if (event.kind === "ended") return true;
  return (
    ANSWERS[action.kind].includes(event.kind) && (!("seat" in event) || event.seat === view.seat)
  );
}

/** The same for two views of a game only if they ask the same of the player. */
export function questionOf({ move, cut, deal, computers }: View): string {
  const inDeal = [deal?.number, deal?.hand, deal?.plays, deal?.show?.index];
  return JSON.stringify([move, cut, computers, inDeal]);
}

/** A count's view with its points held back, while its lines are revealed. */
export function beforePegging(view: View, before: View): View {
  const deal = view.deal && { ...view.deal, awards: before.deal?.awards ?? 0 };
  return { ...view, deal, pegs: before.pegs, scores: before.scores, result: null };
}

export function gathering({ phase, deal, cut }: View): Gathering {
  const cards = deal?.show
    ? [...deal.show.cards, deal.starter].map((card) => `${deal.number}-${card}`)
    : (cut ?? []).flatMap((card) => (card ? `cut-${card}` : []));
  return { kind: "gathering", after: phase, cards };
}

/** A new deal's view with all its cards still in the deck. */
export function beforeDealing(view: View): View {
  const holds = view.deal!.holds.map(() => 0);
  const deal = { ...view.deal!, hand: [], holds, crib_holds: 0 };
  return { ...view, deal, move: null, waiting_for: [] };
}

/** The view with the player's cards already where they were sent, before the server answers. */
export function withPendingAction(view: View, action: Action | undefined): View {
  const { deal, seat } = view;
  const sent = action?.kind === "play" ? [action.card] : action?.kind === "discard" && action.cards;
  if (!deal || !sent || !sent.every((card) => deal.hand.includes(card))) return view;
  const hand = deal.hand.filter((card) => !sent.includes(card));
  const played = { seat, card: sent[0] };
  const moved =
    action?.kind === "play"
      ? { pile: [...deal.pile, played], plays: [...deal.plays, played] }
      : { discards: sent, crib_holds: deal.crib_holds + sent.length };
  // Among three or four, only the rules know whose turn is next.
  const waiting_for = deal.holds.length === 2 ? [1 - seat] : view.waiting_for;
  return { ...view, move: null, waiting_for, deal: { ...deal, hand, ...moved } };
}
