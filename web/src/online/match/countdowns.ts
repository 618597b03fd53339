/** The match's countdowns, in words. */

import type { Countdown } from "../../connection/protocol";

/** A longer name would crowd the seconds off a small screen. */
const LONG_NAME = 12;

/** The one to show: the soonest that could end the game or move it on. */
export function pressing(countdowns: Countdown[], seat: number): Countdown | undefined {
  // A player who can read this is no longer absent.
  return countdowns.find((each) => each.why !== "absent" || each.seat !== seat);
}

export function warning({ why }: Countdown, mine: boolean, name: string, time: string): string {
  const who = name.length > LONG_NAME ? "Your opponent" : name;
  if (why === "absent") return `${who} is disconnected, and has ${time} to come back.`;
  if (why === "stalled") {
    return mine
      ? `Move within ${time}, or you forfeit.`
      : `${who} has ${time} to move, or forfeits.`;
  }
  return `${who} is ${mine ? "ready" : "still reading"}. Next deal in ${time}.`;
}
