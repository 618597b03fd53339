/** What to do at each step, in plain words: shown once in a first game, and whenever Hint has no card to suggest. */

import type { Variant, View } from "../../api/protocol";
import { soManyCards } from "../../ui/words";

const TIPS = {
  cut: "Tap the deck to cut. The lower card deals first, and an ace is low.",
  starter: "Tap the deck. The card turned up counts in both hands and the crib.",
  play: "Tap a card to lay it. Make 15, 31, a pair or a run to peg points.",
  go: "Each of your cards would take the count past 31, so say Go.",
  claim: "Add up fifteens, pairs, runs, a flush and his nobs. Use the starter too.",
  next: "Each hand is counted with the starter. Read the points, then press Next.",
};

export type Step = keyof typeof TIPS | "discard";

export function tipFor(step: Step, { discards }: Variant): string {
  if (step !== "discard") return TIPS[step];
  const them = discards === 1 ? "it" : "them";
  return `Tap ${soManyCards(discards)}, then send ${them}. The crib is an extra hand for the dealer.`;
}

export function stepOf(view: View): Step | null {
  return view.phase === "starter" && view.move ? "starter" : view.move;
}
