/** The calculator's row of cards. Each has its own place, and an empty place is "". */

import type { Calculation } from "../../api/protocol";

export type Slots = readonly string[];

export const COUNTED = 5;
export const DEALT = 6;

export function padded(cards: Slots, length: number): Slots {
  return Array.from({ length }, (_, place) => cards[place] ?? "");
}

/** The row for what the server has read. */
export function slotsOf({ cards, starter }: Calculation, length: number): Slots {
  return starter ? [...padded(cards.slice(0, -1), length - 1), starter] : padded(cards, length);
}

/** The row as it would be typed. The starter is named wherever it would not be the fifth card. */
export function textOf(slots: Slots): string {
  const words = slots.map((card) => card.replace("T", "10"));
  if (slots.length === COUNTED && slots.includes("") && words[COUNTED - 1]) {
    words.splice(COUNTED - 1, 0, "cut");
  }
  return words.filter(Boolean).join(" ");
}

/** Whether a card that was set aside can join these again. */
export function fits(card: string, slots: Slots): boolean {
  const cards = slots.filter(Boolean);
  const ofItsRank = cards.filter((each) => each[0] === card[0]);
  const alike = cards.length > 0 && cards.every((each) => each.length === card.length);
  return alike && (card[1] ? !cards.includes(card) : ofItsRank.length < 4);
}
