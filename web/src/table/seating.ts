/** Who sits where and on which side, as seen from the player's chair. */

import type { Variant } from "../api/protocol";
import type { Mood } from "../art/characters/mood";
import { upTo } from "../art/draw";
import { areAlike, firstLetters, isolated, shortened, unisolated } from "../ui/names";
import { listed } from "../ui/words";

export type Seat = number;
export type Side = number;

export interface Player {
  name: string;
  /** A shorter name, for labels and sentences. */
  called?: string;
  /** Chooses a person's looks. A computer player has none, and is drawn by name. */
  seed?: string;
  mood?: Mood;
  /** The words in their speech bubble: about 30 characters at most. */
  says?: string;
  /** A word for their slate. Among three or four, the computer players' level is given once. */
  tag?: string;
  /** They have lost their connection. */
  away?: boolean;
  /** They have left their chair for good. */
  gone?: boolean;
  /** The person whose chair this computer player took. */
  inPlaceOf?: string;
  /** They will move in their own time, as in a slow game. */
  unhurried?: boolean;
  /** The screen is a watcher's, so even the near chair is not "you". */
  watched?: boolean;
}

const PLACES = {
  left: { word: "Left", arrow: "←", said: "on your left" },
  across: { word: "Partner", arrow: "↑", said: "across the table" },
  right: { word: "Right", arrow: "→", said: "on your right" },
};

export class Seating {
  /** Every seat in the order of play, from the player's own round to the left. */
  readonly round: readonly Seat[];
  readonly others: readonly Seat[];
  /** In the order of the board's lanes: the player's own first. */
  readonly sides: readonly Side[];

  constructor(
    /** By seat. */
    readonly players: readonly Player[],
    readonly seat: Seat,
    readonly variant: Variant,
  ) {
    this.round = upTo(variant.seats).map((step) => (seat + step) % variant.seats);
    this.others = this.round.slice(1);
    this.sides = this.round.slice(0, variant.sides).map((each) => this.sideOf(each));
  }

  /** There are three or four chairs. */
  get many(): boolean {
    return this.others.length > 1;
  }

  get side(): Side {
    return this.sides[0];
  }

  get partner(): Seat | undefined {
    return this.seatsOf(this.side).at(1);
  }

  /** The player's own seat. A watcher has none. */
  get own(): Seat | null {
    return this.players[this.seat].watched ? null : this.seat;
  }

  sideOf(seat: Seat): Side {
    return seat % this.variant.sides;
  }

  seatsOf(side: Side): Seat[] {
    return this.round.filter((seat) => this.sideOf(seat) === side);
  }

  /** Which of the board's lanes, with its colour and shape of peg, is this seat's. */
  laneOf(seat: Seat): number {
    return this.sides.indexOf(this.sideOf(seat));
  }

  /** Where another player sits. */
  placeOf(seat: Seat): (typeof PLACES)["left"] {
    const step = this.round.indexOf(seat) - this.round.length / 2;
    return step ? PLACES[step < 0 ? "left" : "right"] : PLACES.across;
  }

  /** "Quincy", or "you" */
  called(seat: Seat): string {
    const { name, called = name } = this.players[seat];
    return seat === this.own ? "you" : called;
  }

  /** Another player's name cut to `room` letters, or their place if that would not tell them apart. */
  brief(seat: Seat, room: number): string {
    return this.#distinct(seat, (name) => shortened(name, room)) ?? this.placeOf(seat).word;
  }

  /** Likewise their first letters, or an arrow that points at their chair. */
  initials(seat: Seat, room: number): string {
    return this.#distinct(seat, (name) => firstLetters(name, room)) ?? this.placeOf(seat).arrow;
  }

  /** "You and Quincy", to begin a sentence. */
  names(seats: readonly Seat[]): string {
    const inOrder = this.round.filter((seat) => seats.includes(seat));
    return listed(inOrder.map((seat) => (seat === this.own ? "You" : this.called(seat))));
  }

  sideName(side: Side): string {
    return this.names(this.seatsOf(side));
  }

  /** As `sideName`, in about `room` letters. */
  sideLabel(side: Side, room: number): string {
    const seats = this.seatsOf(side);
    if (this.own === null && seats.length > 1)
      return seats.map((seat) => this.initials(seat, 1)).join(" & ");
    const isOwn = this.own !== null && seats.includes(this.own);
    if (this.partner !== undefined) return isOwn ? "Us" : "Them";
    return isOwn ? "You" : this.brief(seats[0], room);
  }

  #distinct(seat: Seat, cut: (name: string) => string): string | null {
    const form = (each: Seat) => cut(unisolated(this.called(each)));
    const clashes = this.others.some((each) => each !== seat && areAlike(form(each), form(seat)));
    return clashes ? null : isolated(form(seat));
  }
}
