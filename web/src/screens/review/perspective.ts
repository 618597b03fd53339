/** A review as read from one of the two chairs. */

import type { Decision, Moment, Review } from "../../api/protocol";
import { other, type Seat } from "../../table/state/steps";
import { isFault } from "../../ui/grades/words";
import { isolated, shortened } from "../../ui/names";
import { cardName, cardNames, linesSaid, plural, pointsIn } from "../../ui/words";

const FORFEITS: Record<string, string> = {
  left: "left the game",
  absent: "did not come back in time",
  stalled: "ran out of time",
};

export class Perspective {
  readonly them: Seat;

  /** `own` is the reader's seat, if they played in this game. */
  constructor(
    readonly review: Review,
    readonly seat: Seat,
    readonly own: Seat | null,
  ) {
    this.them = other(seat);
  }

  get account() {
    return this.review.accounts[this.seat];
  }

  get decisions(): Decision[] {
    return this.review.decisions.filter(({ seat }) => seat === this.seat);
  }

  get costliest(): Decision[] {
    return this.account.costliest.map((place) => this.review.decisions[place]);
  }

  get headline(): string {
    const { result, scores } = this.review;
    const [mine, theirs] = [scores[this.seat], scores[this.them]];
    if (result?.winner == null) return `Unfinished, at ${mine} to ${theirs}`;
    const how = this.forfeit && " by forfeit,";
    const outcome = result.winner === this.seat ? "won" : "lost";
    return `${this.name(this.seat)} ${outcome}${how} ${mine} to ${theirs}`;
  }

  /** Why the game was forfeited, if it was. */
  get forfeit(): string {
    const { result } = this.review;
    if (result?.winner == null || !(result.ending in FORFEITS)) return "";
    return `${this.name(other(result.winner))} ${FORFEITS[result.ending]}.`;
  }

  name(seat: Seat): string {
    if (seat === this.own) return "You";
    const [mine, theirs] = [seat, other(seat)].map((of) => shortened(this.review.players[of]));
    return mine && mine !== theirs ? isolated(mine) : `Player ${seat + 1}`;
  }

  /** "Your", "Quincy’s" */
  whose(seat: Seat): string {
    return seat === this.own ? "Your" : `${this.name(seat)}’s`;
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

  told(moment: Moment): string {
    const { what, seat, cards, lines, scorer, muggins } = moment;
    const who = this.name(seat);
    const pegged = lines.length ? ` ${this.name(scorer!)} pegged ${linesSaid(lines)}.` : "";
    switch (what) {
      case "deal":
        return `${who} dealt.`;
      case "discard":
        return `${who} threw the ${cardNames(cards)}.`;
      case "starter":
        return `The starter was the ${cardName(cards[0])}.${pegged}`;
      case "play":
        return `${who} laid the ${cardName(cards[0])}${pegged ? `: ${linesSaid(lines)}` : ""}.`;
      case "go":
        return `${who} said go.${pegged && ` ${this.name(scorer!)} pegged 1.`}`;
    }
    const missed = muggins ? ` ${this.name(other(seat))} took ${muggins} for muggins.` : "";
    return `${this.whose(seat)} ${what} made ${plural(pointsIn(lines), "point")}.${missed}`;
  }
}
