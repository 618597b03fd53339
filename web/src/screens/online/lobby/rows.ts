/** The list as it is on screen, where no row may move under a finger. */

import type { Listed } from "../../../api/protocol";

/** A row whose player has `gone` is left blank, so that those below it keep their places. */
export type Row = Listed & { gone?: boolean };

const MOST_ROWS = 100;

/**
 * `rows` brought up to date with every row where it was, and newcomers at the end.
 * Unless `listed` is `complete`, a player who is missing from it may still be here.
 */
export function steady(rows: Row[], listed: Listed[], complete: boolean): Row[] {
  const fresh = new Map(listed.map((player) => [player.id, player]));
  const kept: Row[] = rows.map(
    (row) => fresh.get(row.id) ?? { ...row, gone: row.gone || complete },
  );
  kept.push(...listed.filter(({ id }) => !rows.some((row) => row.id === id)));
  while (kept.at(-1)?.gone) kept.pop();
  return kept.slice(0, MOST_ROWS);
}

export function sameOrder(rows: Row[], listed: Listed[]): boolean {
  return rows.length === listed.length && rows.every(({ id }, place) => id === listed[place].id);
}
