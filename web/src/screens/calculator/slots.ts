/** The calculator's row of cards. Each has its own place, and an empty place is "". */

import type { Calculation } from "../../api/protocol";

export type Slots = readonly string[];

/** A crib and its starter, in every game. */
export const WHOLE_CRIB = 5;

export function padded(cards: Slots, length: number): Slots {
  return Array.from({ length }, (_, place) => cards[place] ?? "");
}

/** The row for what the server has read. */
export function slotsOf({ cards, starter }: Calculation, length: number): Slots {
  return starter ? [...padded(cards.slice(0, -1), length - 1), starter] : padded(cards, length);
}

/** The row as it would be typed. A starter is named wherever it would not be in its place. */
export function textOf(slots: Slots, starter: boolean): string {
  const words = slots.map((card) => card.replace("T", "10"));
  if (starter && slots.includes("") && words.at(-1)) words.splice(-1, 0, "cut");
  return words.filter(Boolean).join(" ");
}

/**
 * The row at another length. Cards that no longer fit are set aside, and come back when there is
 * room again. With `starter`, the last card stays last.
 */
export function resized(slots: Slots, aside: Slots, length: number, starter: boolean) {
  const last = starter ? slots.slice(-1) : [];
  const [hand, room] = [slots.slice(0, slots.length - last.length), length - last.length];
  const waiting = [...aside];
  while (hand.length < room) {
    const card = waiting.shift() ?? "";
    hand.push(card && fits(card, [...hand, ...last]) ? card : "");
  }
  const over = hand.splice(room).filter(Boolean);
  return { slots: [...hand, ...last], aside: [...over, ...waiting] };
}

/** Whether a card that was set aside can join these again. */
function fits(card: string, slots: Slots): boolean {
  const cards = slots.filter(Boolean);
  const ofItsRank = cards.filter((each) => each[0] === card[0]);
  const alike = cards.length > 0 && cards.every((each) => each.length === card.length);
  return alike && (card[1] ? !cards.includes(card) : ofItsRank.length < 4);
}
