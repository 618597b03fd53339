/** Other players' names, made fit for a sentence. */

import { textWidth } from "./words";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** With its accents, or an emoji with its skin tone, its flag's tags and those joined to it. */
const LETTER = /\P{M}(?:\p{M}|\p{Emoji_Modifier}|[\u{e0061}-\u{e007f}]|\u200d.)*/gu;
/** The room that the table's sentences have for a name, in ordinary letters. */
const ROOM = 13;
/** What the server calls a player who has erased their history. No part of it is a name. */
const FORMER_GUEST = "A former guest";

/** A name written right to left cannot then reorder the words round it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function unisolated(name: string): string {
  return name.replace(/[\u2068\u2069]/g, "");
}

/** As many of its first letters as fit in `room`, and at least one. */
export function firstLetters(name: string, room: number): string {
  let used = 0;
  const letters: string[] = name.match(LETTER) ?? [];
  return letters.filter((letter, place) => (used += textWidth(letter)) <= room || !place).join("");
}

/** The whole name if it is short, or else its first words, or else its first letters. */
export function shortened(name: string, room = ROOM): string {
  if (name === FORMER_GUEST) return name;
  let used = 0;
  const letters: string[] = name.match(LETTER) ?? [];
  const start = letters.filter((letter) => (used += textWidth(letter)) <= room);
  if (start.length === letters.length) return name;
  const lastSpace = letters.lastIndexOf(" ", start.length);
  // "Mr" or "The" alone would be no name.
  if (lastSpace > 3) return letters.slice(0, lastSpace).join("");
  return `${start.slice(0, -1).join("").trim()}…`;
}

/** Whether two names would be taken for each other at the table. */
export function areAlike(one: string, another: string): boolean {
  return !shortened(one).localeCompare(shortened(another), undefined, { sensitivity: "base" });
}
