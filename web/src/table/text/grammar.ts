/** The parts of sentences that name players, from the player's side of the table. */

import type { View } from "../../api/protocol";
import { textWidth } from "../../ui/words";
import type { Seat, Seating } from "../seating";

/** The longest name that fits a label on the table. */
export const SHORT_NAME = 7;

export class Grammar {
  constructor(
    readonly view: View,
    readonly seating: Seating,
    /** Who deals first without a cut, in a match's later games. */
    readonly firstDealer: Seat | null = null,
  ) {}

  /** "You lay", "Quincy lays" or "Mabel and Otis win" */
  does(who: Seat | readonly Seat[], verb: string): string {
    const seats = [who].flat();
    const third = seats.length === 1 && seats[0] !== this.seating.own;
    const form = verb === "have" ? "has" : `${verb}s`;
    return `${this.seating.names(seats)} ${third ? form : verb}`;
  }

  /** "Your crib" or "Quincy’s crib" */
  whose(seat: Seat, thing: string): string {
    return seat === this.seating.own ? `Your ${thing}` : `${this.seating.called(seat)}’s ${thing}`;
  }

  /** As `whose`, for a small space. */
  label(seat: Seat, thing: string): string {
    const name = this.seating.called(seat);
    if (textWidth(name) <= SHORT_NAME) return this.whose(seat, thing);
    return this.seating.many || this.seating.own === null
      ? `${this.seating.brief(seat, SHORT_NAME)}’s ${thing}`
      : `Their ${thing}`;
  }

  /** "a, and b" */
  clauses(parts: readonly string[]): string {
    return `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}`;
  }

  /** "You have 12, and Quincy has 9." It is of the game, unless a `tally` by side is given. */
  standing(tally: readonly number[] = this.view.scores): string {
    const { seating } = this;
    const each = seating.sides.map(
      (side) => `${this.does(seating.seatsOf(side), "have")} ${tally[side]}`,
    );
    return `${this.clauses(each)}.`;
  }
}
