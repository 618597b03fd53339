/** A review as read from one of the chairs. */

import type { Decision, Review } from "../../api/protocol";
import { COMPUTER_NAMES } from "../../art/characters/names";
import type { Seat, Side } from "../../table/seating";
import { isFault } from "../../ui/grades/words";
import { isolated, shortened } from "../../ui/names";
import { cardName, cardNames, linesSaid, listed, plural, pointsIn } from "../../ui/words";
import { ReviewSeating } from "./seating";

const FORFEITS: Record<string, string> = {
  left: "left the game",
  absent: "did not come back in time",
  stalled: "ran out of time",
};

/** For the middle of a sentence. */
export function within(name: string): string {
  return name.replace(/^(Your?(?=$| and | stand-in)|The others$)/, (word) => word.toLowerCase());
}

export class Perspective {
  readonly seating: ReviewSeating;

  /** `own` is the reader's seat, if they played in this game. */
  constructor(
    readonly review: Review,
    readonly seat: Seat,
    readonly own: Seat | null,
  ) {
    const players = review.players.map((name, of) => ({
      name: this.name(of),
      seed: COMPUTER_NAMES.some((computer) => computer === this.name(of)) ? undefined : name,
    }));
    this.seating = new ReviewSeating(players, seat, review.variant, own);
  }

  get account() {
    return this.review.accounts[this.seat];
  }

  /** Those that the person made, and not a computer player after them. */
  get decisions(): Decision[] {
    return this.review.decisions.filter(({ seat, stand_in }) => seat === this.seat && !stand_in);
  }

  get costliest(): Decision[] {
    return this.account.costliest.map((place) => this.review.decisions[place]);
  }

  get headline(): string {
    const { result, scores } = this.review;
    const { side, sides } = this.seating;
    const winner = result?.winner ?? null;
    const score = this.scoreLine(scores);
    if (winner === null) return `Unfinished, at ${score}`;
    if (sides.length > 2) {
      const [most, ...rest] = scores.toSorted((a, b) => b - a);
      return `${this.sideName(winner, Infinity)} won ${most} to ${rest.join(" and ")}`;
    }
    const how = this.#forfeit && " by forfeit,";
    return `${this.sideName(side, Infinity)} ${winner === side ? "won" : "lost"}${how} ${score}`;
  }

  /** Who did not stay to the end, and why. */
  get leavers(): string[] {
    const { departures, moments } = this.review;
    const gone = departures.map(({ seat, why, moment }) => {
      const when = moment ? `in deal ${moments[moment - 1].deal}` : "before the first deal";
      return `${this.name(seat)} ${FORFEITS[why]} ${when}.`;
    });
    const stoodIn = this.review.decisions.some(({ stand_in }) => stand_in);
    const after = stoodIn ? "A computer player stood in, and made the later choices." : "";
    return [this.#forfeit, ...gone, after].filter(Boolean);
  }

  get #forfeit(): string {
    const { result } = this.review;
    if (result?.winner == null || !(result.ending in FORFEITS)) return "";
    return `${this.name(1 - result.winner)} ${FORFEITS[result.ending]}.`;
  }

  /** "52 to 47", or "52 to 47 and 60": this side's first. */
  scoreLine(scores: readonly number[]): string {
    const [mine, ...theirs] = this.seating.sides.map((side) => `${scores[side]}`);
    return `${mine} to ${listed(theirs)}`;
  }

  /** Whether this chair's person had gone by that moment, or by the end. */
  hasLeft(seat: Seat, at = Infinity): boolean {
    return this.review.departures.some((each) => each.seat === seat && each.moment <= at);
  }

  /** With `at`, whoever had the chair at that moment. `room` is in letters. */
  name(seat: Seat, at?: number, room?: number): string {
    if (at !== undefined && this.hasLeft(seat, at)) return `${this.whose(seat)} stand-in`;
    if (seat === this.own) return "You";
    const names = this.review.players.map((name) => shortened(name));
    const unique = names.filter((name) => name === names[seat]).length === 1;
    return names[seat] && unique ? isolated(shortened(names[seat], room)) : `Player ${seat + 1}`;
  }

  /** "Your", "Quincy’s" */
  whose(seat: Seat, at?: number): string {
    const name = this.name(seat, at);
    return seat === this.own && name === "You" ? "Your" : `${name}’s`;
  }

  /** "You and Quincy" */
  sideName(side: Side, at?: number): string {
    const seats = this.seating.seatsOf(side).sort((a, b) => +(b === this.own) - +(a === this.own));
    return listed(seats.map((seat) => this.name(seat, at)));
  }

  decisionAt(moment: number): Decision | undefined {
    return this.review.decisions.find((decision) => decision.moment === moment);
  }

  faultAfter(moment: number): Decision | undefined {
    return this.decisions.find((each) => each.moment > moment && isFault(each.grade.chosen.mark));
  }

  /** The latest figure at or before this moment. */
  chanceAt(moment: number): number | null {
    const known = this.review.chances[this.seat].slice(0, moment + 1);
    return known.findLast((chance) => chance !== null) ?? null;
  }

  told(at: number): string {
    const { moments, variant } = this.review;
    const { what, seat, cards, crib, hands, lines, scorer, muggins } = moments[at];
    const who = this.name(seat, at);
    const pegger = lines.length ? this.name(scorer!, at) : "";
    const unlaid = moments[at + 1]?.what === "hand" && hands.some((hand) => hand.length);
    const ended = unlaid ? " That ends the play, as there is only one count." : "";
    switch (what) {
      case "deal": {
        const toCrib = crib.length ? `, and the ${cardNames(crib)} went to the crib unseen` : "";
        return `${who} dealt${toCrib}.${pegger && ` ${pegger} pegged ${pointsIn(lines)} for last.`}`;
      }
      case "discard":
        return `${who} threw ${cards.length ? `the ${cardNames(cards)}` : "cards that were not entered"}.`;
      case "starter":
        return `The starter was the ${cardName(cards[0])}.${pegger && ` ${pegger} pegged ${linesSaid(lines)}.`}`;
      case "play":
        return `${who} laid the ${cardName(cards[0])}${pegger && `: ${linesSaid(lines)}`}.${ended}`;
      case "go":
        return `${who} said go.${pegger && ` ${pegger} pegged 1.`}${ended}`;
    }
    const taker = this.name((seat + 1) % variant.seats, at);
    const missed = muggins ? ` ${taker} took ${muggins} for muggins.` : "";
    return `${this.whose(seat, at)} ${what} made ${plural(pointsIn(lines), "point")}.${missed}`;
  }
}
