/** The table as a review shows it, where the near chair need not be the reader's. */

import type { Variant } from "../../api/protocol";
import { Seating, type Player, type Seat } from "../../table/seating";
import { listed } from "../../ui/words";

export class ReviewSeating extends Seating {
  /** `reader` is the reader's seat, if they played. Its player is named "You". */
  constructor(
    players: readonly Player[],
    near: Seat,
    variant: Variant,
    private readonly reader: Seat | null,
  ) {
    super(players, near, variant);
  }

  override get own(): Seat | null {
    return this.reader;
  }

  override called(seat: Seat): string {
    return this.players[seat].name;
  }

  override names(seats: readonly Seat[]): string {
    return listed(seats.map((seat) => this.called(seat)));
  }
}
