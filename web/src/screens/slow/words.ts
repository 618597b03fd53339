/** A slow game in words. */

import type { ListedGame, Offer } from "../../api/protocol";
import { isolated, shortened } from "../../ui/names";
import { listed, plural } from "../../ui/words";

export type Days = Offer["days"];

const HOUR = 3600;

/** The other players. */
export function namesIn({ players, seat }: ListedGame): string {
  return listed(players.flatMap((name, each) => (each === seat ? [] : isolated(shortened(name)))));
}

/** One of the player's own offers, by whom it was sent to. Empty for a link that nobody has used. */
export function progressOf({ people: [, ...others] }: Offer): string {
  const those = (state: string) =>
    listed(others.filter((each) => each.state === state).map(({ name }) => isolated(name)));
  if (those("invited")) return `Waiting for ${those("invited")} to accept`;
  if (those("accepted")) return `${those("accepted")} accepted`;
  return those("declined") && `${those("declined")} declined`;
}

export function paceName(days: Days): string {
  return days === null ? "no clock" : `${plural(days, "day")} a move`;
}

/** "3 days", "30 hours" or "20 minutes". It never says more than an hour too much. */
export function timeLeft(seconds: number): string {
  if (seconds <= 2 * HOUR) return plural(Math.max(Math.floor(seconds / 60), 1), "minute");
  const hours = Math.ceil(seconds / HOUR);
  return hours < 48 ? plural(hours, "hour") : plural(Math.floor(hours / 24), "day");
}
