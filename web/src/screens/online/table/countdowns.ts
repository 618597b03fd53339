/** The table's countdowns, in words. */

import type { Countdown } from "../../../api/protocol";
import { plural } from "../../../ui/words";

/** The one to show. Losing the game by one's own delay comes first, whichever is sooner. */
export function mostUrgent(countdowns: Countdown[], seat: number): Countdown | undefined {
  return (
    countdowns.find((each) => each.why === "stalled" && each.seat === seat) ??
    countdowns.find((each) => each.why === "absent" && each.seat !== seat) ??
    // A player who can read this is no longer absent.
    countdowns.find((each) => each.why !== "absent")
  );
}

export function warning(
  { why }: Countdown,
  mine: boolean,
  who: string,
  seconds: number,
  begun: boolean,
): string {
  const time = plural(seconds, "second").replace(" ", "\u00a0");
  if (why === "reading") return `Next deal in ${time}.`;
  if (why === "absent") return `${who} is disconnected, and has ${time} to come back.`;
  if (!mine) return `${who} has ${time} left to move.`;
  return begun ? `Move within ${time}, or you forfeit.` : `Cut within ${time}, or the game is off.`;
}
