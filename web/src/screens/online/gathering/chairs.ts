/** The chairs at a table that is being filled. The host has the first. */

import type { Chair } from "../../../api/protocol";
import { isolated, shortened } from "../../../ui/names";
import { inWords } from "../../../ui/words";

export const COMPUTER = "computer";
/** The letters that a chair has room for, on a phone. */
const ROOM = 11;

export function isEmpty({ person, computer }: Chair): boolean {
  return !person && !computer;
}

export function nameIn({ person, computer }: Chair): string {
  return person ? isolated(shortened(person.name, ROOM)) : (computer ?? "");
}

/** As `arrange` and `start_table` take them. */
export function arrangement(chairs: Chair[]): (string | null)[] {
  return chairs.map(({ person, computer }) => person?.id ?? (computer ? COMPUTER : null));
}

/** Everyone but the host moves round by one, so that each in turn is the host's partner. */
export function movedRound<Sitter>([host, first, ...rest]: Sitter[]): Sitter[] {
  return [host, ...rest, first];
}

export function chairsLeft(chairs: Chair[]): string {
  const empty = chairs.filter(isEmpty).length;
  if (!empty) return "Every chair is taken.";
  return `There ${empty === 1 ? "is one empty chair" : `are ${inWords(empty)} empty chairs`}.`;
}
