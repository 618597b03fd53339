/** How a game ended, for a player who has left its table without seeing the result. */

import type { LeftTable, View } from "../../../api/protocol";
import { other } from "../../../table/state/steps";

export type Outcome = Pick<LeftTable, "result" | "scores">;

export function lastWord({ result, scores }: Outcome, { seat, deal }: View, who: string): string {
  if (!result) return "";
  if (result.winner === null)
    return `Your game with ${who} was called off${deal ? "." : " before it began. It does not count."}`;
  const how =
    result.ending === "pegged_out" ? `, ${scores[seat]} to ${scores[other(seat)]}` : " by forfeit";
  return `You ${result.winner === seat ? "won" : "lost"} your game with ${who}${how}.`;
}
