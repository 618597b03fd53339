/** Cards and points as players say them. */

import type { Level, Line } from "../api/protocol";

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

const LINES: Record<Line["kind"], string> = {
  fifteen: "Fifteen",
  pair: "Pair",
  run: "Run",
  flush: "Flush",
  nobs: "His nobs",
  pair_royal: "Pair royal",
  double_pair_royal: "Double pair royal",
  thirty_one: "Thirty-one",
  go: "Go",
  last_card: "Last card",
  heels: "His heels",
  muggins: "Muggins",
  for_last: "Last",
};

export const LEVELS: Record<Level, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  master: "Master",
};

/** "5 of hearts", or just the rank of a card that has no suit. */
export function cardName(card: string): string {
  const rank = RANKS[card[0]] ?? card[0];
  return card[1] ? `${rank} of ${SUITS[card[1]]}` : rank;
}

export function cardNames(cards: readonly string[]): string {
  return listed(cards.map(cardName));
}

export function lineName(line: Line): string {
  return LINES[line.kind];
}

/** As in "two for a pair". */
export function linePhrase(line: Line): string {
  const name = lineName(line).toLowerCase();
  if (line.kind === "go") return "the go";
  return /pair|run|flush/.test(line.kind) ? `a ${name}` : name;
}

/** "fifteen for 2 and run for 3" */
export function linesSaid(lines: readonly Line[]): string {
  return listed(lines.map((line) => `${lineName(line).toLowerCase()} for ${line.points}`));
}

export function pointsIn(lines: readonly Line[]): number {
  return lines.reduce((sum, line) => sum + line.points, 0);
}

/** "a, b and c" */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** "two" */
export function inWords(count: number): string {
  return ["no", "one", "two", "three", "four", "five", "six"][count] ?? String(count);
}

/** "two cards" */
export function soManyCards(count: number): string {
  return `${inWords(count)} ${count === 1 ? "card" : "cards"}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** About how wide a name is drawn, in ordinary letters. Accents take no room. */
export function textWidth(name: string): number {
  const letters = name.match(/[^\p{M}\p{Cf}]/gu) ?? [];
  return letters.length + letters.filter((letter) => /[MW@\u2026-\u{10ffff}]/u.test(letter)).length;
}
