/** Someone who is asking this player for a game. */

import type { Found, Person, Terms } from "../../../api/protocol";
import { termsName } from "../terms/terms";

/**
 * By a `challenge`, which lapses, by opening this player's link (`friend`), or by their own (`host`).
 * A friend can send their link's code (`invited`), and a stranger be `found` by looking too.
 */
export type Call = Person & { terms: Terms } & (
    | { kind: "challenge"; seconds: number; receivedAt: number }
    | { kind: "friend" | "host" }
    | { kind: "invited"; code: string }
    | ({ kind: "found"; receivedAt: number } & Found)
  );

/** A call to another game is a new call, which no tap meant for the old one may answer. */
export function keyOf({ kind, id, terms }: Call): string {
  return `${kind} ${id} ${termsName(terms)}`;
}

/** Newcomers go last, whatever the servers' clocks say, so that the call on screen stays there. */
export function inTurn<T extends Person>(before: readonly Person[], now: readonly T[]): T[] {
  const known = before.flatMap(({ id }) => now.filter((each) => each.id === id));
  return [...known, ...now.filter((each) => !known.includes(each))];
}
