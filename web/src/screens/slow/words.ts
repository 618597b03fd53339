/** A slow game's clock in words. */

import type { Offer } from "../../api/protocol";
import { plural } from "../../ui/words";

export type Days = Offer["days"];

const HOUR = 3600;

export function paceName(days: Days): string {
  return days === null ? "no clock" : `${plural(days, "day")} a move`;
}

/** "3 days", "30 hours" or "20 minutes". It never says more than an hour too much. */
export function timeLeft(seconds: number): string {
  if (seconds <= 2 * HOUR) return plural(Math.max(Math.floor(seconds / 60), 1), "minute");
  const hours = Math.ceil(seconds / HOUR);
  return hours < 48 ? plural(hours, "hour") : plural(Math.floor(hours / 24), "day");
}
