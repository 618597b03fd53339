/** What to do at each step, in plain words: shown once in a first game, and whenever Hint has no card to suggest. */

import type { Variant, View } from "../../api/protocol";
import { soManyCards } from "../../ui/words";

export type Step = "cut" | "discard" | "starter" | "play" | "go" | "claim" | "next";

/** `dealerKnown` is for a match's later games, where the cut only shuffles. */
export function tipFor(
  step: Step,
  { discards, seats, one_count }: Variant,
  dealerKnown = false,
): string {
  switch (step) {
    case "cut":
      if (dealerKnown) return "Tap the deck to cut. The loser of the last game deals first.";
      return `Tap the deck to cut. The ${seats > 2 ? "lowest" : "lower"} card deals first, and an ace is low.`;
    case "discard":
      return `Tap ${soManyCards(discards)}, then send ${discards === 1 ? "it" : "them"}. The crib is an extra hand for the dealer.`;
    case "starter":
      return `Tap the deck. The card turned up counts in ${seats > 2 ? "every hand" : "both hands"} and the crib.`;
    case "play":
      if (one_count) return "Tap a card. Peg for 15, pairs and runs. One 31 or go ends the play.";
      return "Tap a card to lay it. Make 15, 31, a pair or a run to peg points.";
    case "go":
      return "Each of your cards would take the count past 31, so say Go.";
    case "claim":
      return "Add up fifteens, pairs, runs, a flush and his nobs. Use the starter too.";
    case "next":
      return "Each hand is counted with the starter. Read the points, then press Next.";
  }
}

export function stepOf(view: View): Step | null {
  return view.phase === "starter" && view.move ? "starter" : view.move;
}
