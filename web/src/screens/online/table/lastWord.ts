/** How a game ended for a player who has left its table without seeing a result. */

import type { LeftTable, View } from "../../../api/protocol";

export type Outcome = Pick<LeftTable, "result" | "scores">;
type Departure = NonNullable<LeftTable["departure"]>;

const WHY: Record<Departure["why"], string> = {
  left: "You left the table.",
  absent: "You were disconnected for a minute, and lost your chair.",
  stalled: "You ran out of time, and lost your chair.",
};

export function lastWord({ result, scores }: Outcome, { side, deal }: View, who: string): string {
  if (!result) return "";
  if (result.winner === null)
    return `Your game with ${who} was called off${deal ? "." : " before it began. It does not count."}`;
  const best = Math.max(...scores.filter((_, each) => each !== side));
  const how = result.ending === "pegged_out" ? `, ${scores[side]} to ${best}` : " by forfeit";
  return `You ${result.winner === side ? "won" : "lost"} your game with ${who}${how}.`;
}

/** For a table of three or four. */
export function costOf({ why, is_loss }: Departure): string {
  return `${WHY[why]} That game ${is_loss ? "counts as your loss" : "does not count as a loss"}.`;
}
