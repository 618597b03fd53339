/** The match's countdowns, in words. */

import type { Countdown } from "../../connection/protocol";
import { plural } from "../../parts/words";

/** The one to show: the soonest that could end the game or move it on. */
export function pressing(countdowns: Countdown[], seat: number): Countdown | undefined {
  // A player who can read this is no longer absent.
  return countdowns.find((each) => each.why !== "absent" || each.seat !== seat);
}

export function warning({ why }: Countdown, mine: boolean, who: string, seconds: number): string {
  const time = plural(seconds, "second");
  if (why === "reading") return `Next deal in ${time}.`;
  if (why === "absent") return `${who} is disconnected: ${time} to come back.`;
  return mine ? `Move within ${time}, or you forfeit.` : `${who} has ${time} left to move.`;
}
