/** The table's countdowns, in words. */

import type { Countdown } from "../../../api/protocol";
import { plural } from "../../../ui/words";
import type { Company } from "./company";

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
  { why, seat }: Countdown,
  company: Company,
  seconds: number,
  begun: boolean,
): string {
  const time = plural(seconds, "second").replace(" ", "\u00a0");
  if (why === "reading") return `Next deal in ${time}.`;
  const who = company.at(seat)?.called;
  if (!who) {
    if (begun) return `Move within ${time}, or you forfeit.`;
    const goesOn = !company.isTwo && company.staying.length;
    return `Cut within ${time}, or ${goesOn ? "you lose your chair" : "the game is off"}.`;
  }
  if (!company.isTwo)
    return `${who} ${why === "absent" ? "is disconnected" : "has not moved"}. A computer player takes over in ${time}.`;
  if (why === "absent") return `${who} is disconnected, and has ${time} to come back.`;
  return `${who} has ${time} left to move.`;
}
