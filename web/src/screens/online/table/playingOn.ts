/** Whether there can be another game at this table, and who is ready for it, in words. */

import type { Result } from "../../../api/protocol";
import { namesOf, sentence, type Company } from "./company";

export interface Prospect {
  company: Company;
  result: Result;
  /** The next game is a match's, and not a rematch. */
  inMatch: boolean;
  /** The match was not over, whether or not it can go on. */
  unfinished: boolean;
  asked: boolean;
  /** The player has blocked someone here, or has been turned down. */
  blocked: boolean;
  refused: boolean;
}

export function canPlayOn({ company, inMatch, blocked, refused }: Prospect): boolean {
  // A match waits for someone whose connection has dropped. A rematch for two does not.
  if (company.isTwo && !inMatch && !company.people[0].here) return false;
  return !blocked && (!refused || company.staying.some(({ rematch }) => rematch));
}

export function givesUp({ called }: { called: string }): string {
  return `${called} has left, and so gives up the match.`;
}

export function newsOf(prospect: Prospect): string {
  const { company, result, inMatch, unfinished, asked, blocked } = prospect;
  if (!canPlayOn(prospect)) {
    const [{ here, left, called }] = company.people;
    if (!company.isTwo || here)
      return blocked ? "" : `No ${inMatch ? "next game" : "rematch"} this time.`;
    if (unfinished && left) return givesUp({ called });
    // A forfeit's own words have said so already.
    return result.ending !== "pegged_out" && result.winner !== null ? "" : `${called} has gone.`;
  }
  const ready = company.staying.filter(({ rematch }) => rematch);
  if (company.isTwo && !inMatch) {
    if (asked) return "You have asked for a rematch…";
    return ready.length ? `${company.names} wants a rematch!` : "";
  }
  const away = company.staying.filter(({ here }) => !here);
  if (away.length) {
    const then = asked && !company.isTwo ? " After a minute, a computer can sit in." : "";
    return sentence(away, "is disconnected.", "are disconnected.") + then;
  }
  if (asked) return `Waiting for ${namesOf(company.staying.filter(({ rematch }) => !rematch))}…`;
  const gone = company.people.filter((each) => each.left && !company.replaced.includes(each));
  if (gone.length)
    return sentence(gone, "has gone. A computer can sit in.", "have gone. Computers can sit in.");
  if (!ready.length) return "";
  return inMatch
    ? sentence(ready, "is ready.", "are ready.")
    : `${sentence(ready, "wants", "want")} a rematch!`;
}
