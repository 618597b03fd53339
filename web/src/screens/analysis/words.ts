/** The analysis board's players and prompts. Seat 0 is whoever enters the cards. */

import type { Analysis, Variant } from "../../api/protocol";
import { plural } from "../../ui/words";

export function namesIn({ seats }: Variant): string[] {
  if (seats === 2) return ["You", "Opponent"];
  return ["You", "Left", ...(seats === 4 ? ["Partner"] : []), "Right"];
}

export function sidesIn(variant: Variant): string[] {
  return variant.seats > variant.sides ? ["Your side", "Their side"] : namesIn(variant);
}

export function promptFor(board: Analysis, variant: Variant): string {
  const { wanted, hand, thrown, turn, winner, shown } = board;
  const who = ["", "your opponent", "the player on your left"][Math.min(variant.seats - 1, 2)];
  const next =
    turn === 1
      ? who
      : namesIn(variant)[turn] === "Right"
        ? "the player on your right"
        : "your partner";
  const stops =
    variant.seats > 2 ? "The play is over." : "The crib cannot be counted without your throw.";
  const won = winner === 0 ? "You have won." : "You have lost.";
  return {
    hand: `Enter the cards dealt to you: ${variant.dealt - hand.length} to go.`,
    throw: `Tap ${plural(variant.discards - thrown.length, "card")} for the crib.`,
    starter: "Enter the starter.",
    play: turn ? `Enter the card that ${next} lays.` : "Your turn. Tap a card to lay it.",
    their_hand: "Enter the cards that your opponent did not lay.",
    crib: `Enter your opponent’s cards in the crib: ${variant.discards - shown.length} to go.`,
    nothing: winner === null ? stops : won,
  }[wanted];
}
