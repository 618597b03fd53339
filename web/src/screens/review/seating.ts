/** The table as a review shows it, where the near chair need not be the reader's. */

import type { Variant } from "../../api/protocol";
import { Seating, type Player, type Seat, type Side } from "../../table/seating";
import { listed } from "../../ui/words";

export class ReviewSeating extends Seating {
  /** `own` is the reader's seat, if they played. Its player is named "You". */
  constructor(
    players: readonly Player[],
    near: Seat,
    variant: Variant,
    private readonly own: Seat | null,
  ) {
    super(players, near, variant);
  }

  override called(seat: Seat): string {
    return this.players[seat].name;
  }

  override names(seats: readonly Seat[]): string {
    return listed(seats.map((seat) => this.called(seat)));
  }

  override sideLabel(side: Side, room: number): string {
    const seats = this.seatsOf(side);
    if (seats.length === 1) return this.brief(seats[0], room);
    if (this.own === null) return seats.map((seat) => this.initials(seat, 1)).join(" & ");
    return seats.includes(this.own) ? "Us" : "Them";
  }
}
