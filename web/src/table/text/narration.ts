/** The game put into words, from the player's side of the table. */

import type { Award, Result, ShowView, Variant, Verdict, View } from "../../api/protocol";
import {
  textWidth,
  cardName,
  cardNames,
  inWords,
  lineName,
  linePhrase,
  linesSaid,
  listed,
  plural,
  soManyCards,
} from "../../ui/words";
import { other, type Moment, type Seat } from "../state/steps";

/** The longest name that fits a label on the table. */
export const SHORT_NAME = 7;

export class Narrator {
  constructor(
    readonly view: View,
    readonly opponent: string,
    readonly variant: Variant,
  ) {}

  /** "You lay" or "Quincy lays" */
  does(seat: Seat, verb: string): string {
    return seat === this.view.seat ? `You ${verb}` : `${this.opponent} ${verb}s`;
  }

  /** "Your crib" or "Quincy’s crib" */
  whose(seat: Seat, thing: string): string {
    return seat === this.view.seat ? `Your ${thing}` : `${this.opponent}’s ${thing}`;
  }

  /** As `whose`, for a small space. */
  label(seat: Seat, thing: string): string {
    const tooLong = seat !== this.view.seat && textWidth(this.opponent) > SHORT_NAME;
    return tooLong ? `Their ${thing}` : this.whose(seat, thing);
  }

  /** What is to be done now, or who is being waited for. */
  prompt(picks = 0): string {
    const { phase, move, deal, cut } = this.view;
    if (phase === "cut") {
      if (move) return cut ? "A tie! Cut again" : "Cut for deal";
      return `${this.opponent} is cutting…`;
    }
    if (move === "discard") {
      const crib = deal!.dealer === this.view.seat ? "your crib" : this.whose(deal!.dealer, "crib");
      const more = this.variant.discards - picks;
      if (!more) return `Now send ${picks === 1 ? "it" : "them"} to ${crib}`;
      return `Pick ${picks ? `${inWords(more)} more` : soManyCards(more)} for ${crib}`;
    }
    if (move === "cut") return "Cut for the starter";
    if (move === "play") return deal!.pile.length ? "Your play" : "Your lead";
    if (move === "go") return "No card fits";
    if (phase === "starter") return `${this.opponent} is cutting…`;
    return phase === "discard" ? `${this.opponent} is choosing…` : `${this.opponent}’s play…`;
  }

  /** A few words on a moment, to leave in view. Null if it is not worth them. */
  news(moment: Moment): string | null {
    switch (moment.kind) {
      case "cut_shown":
        return moment.dealer === null ? null : `${this.does(moment.dealer, "deal")} first`;
      case "said_go":
        return `${this.does(moment.seat, "say")} go`;
      case "scored": {
        const { seat, points, lines } = moment.award;
        return `${this.does(seat, "peg")} ${points} for ${listed(lines.map(linePhrase))}`;
      }
      case "undone":
        return "Taken back";
      default:
        return null;
    }
  }

  /** Stands in for the prompt while a move's outcome is played. */
  caption(moment: Moment | null): string {
    if (moment?.kind === "gathering" || moment?.kind === "dealt") {
      return this.whose(this.view.deal!.dealer, "deal");
    }
    if (moment?.kind !== "laid") return (moment && this.news(moment)) ?? "";
    return `${this.does(moment.seat, "lay")} the ${cardName(moment.card[0])}`;
  }

  /** A moment in full, for a screen reader. */
  spoken(moment: Moment): string {
    const { seat, deal } = this.view;
    switch (moment.kind) {
      case "cut_shown": {
        const [mine, theirs] = [moment.cards[seat], moment.cards[other(seat)]].map(cardName);
        const outcome = this.news(moment) ?? "A tie: cut again";
        return `You cut the ${mine}, and ${this.opponent} the ${theirs}. ${outcome}.`;
      }
      case "dealt":
        return `${this.does(moment.dealer, "deal")}. You hold the ${cardNames(deal!.hand)}.`;
      case "discarded":
        return `${this.does(moment.seat, "send")} ${soManyCards(this.variant.discards)} to the crib.`;
      case "starter_turned":
        return `The starter is the ${cardName(moment.card)}.`;
      case "laid":
        return `${this.does(moment.seat, "lay")} the ${cardName(moment.card)}. The count is ${moment.count}.`;
      case "scored":
        return `${this.does(moment.award.seat, "peg")} ${linesSaid(moment.award.lines)}. ${this.#standing()}`;
      case "count_restarted":
        return "The count starts again.";
      case "shown": {
        const { seat, part, cards } = deal!.show!;
        return `${this.whose(seat, part)}: ${cardNames(cards)}, with the ${cardName(deal!.starter!)}.`;
      }
      case "line":
        return moment.skipped
          ? ""
          : `${lineName(moment.line)} for ${moment.line.points}: ${cardNames(moment.line.cards)}.`;
      case "counted": {
        const { seat, part, verdict } = moment.show;
        const total = `${this.whose(seat, part)} scores ${verdict!.total}.`;
        return [total, this.verdict(verdict!), this.#standing()].filter(Boolean).join(" ");
      }
      case "ended":
        return `${this.headline(this.view.result!)} ${this.outcome(this.view.result!)} ${this.#standing()}`;
      case "said_go":
      case "undone":
        return `${this.news(moment)}.`;
      default:
        return "";
    }
  }

  /** How a claim went. Empty when the table counted. */
  verdict({ claim, total, pegged, muggins }: Verdict): string {
    if (claim === null) return "";
    if (claim === total) return `You said ${claim}. Quite right!`;
    const slip = claim < total ? `${total - claim} short` : `${claim - total} too many`;
    const cost = muggins ? `Muggins! ${this.opponent} pegs ${muggins}.` : `You peg ${pegged}.`;
    return `You said ${claim}, ${slip}. ${cost}`;
  }

  /** What Next leads to. */
  following({ index }: ShowView): string {
    const { result, deal } = this.view;
    if (result) return "The result";
    return index < 2 ? this.label(deal!.dealer, index ? "crib" : "hand") : "A new deal";
  }

  headline({ winner }: Result): string {
    if (winner === null) return "No result.";
    return `${this.does(winner, "win")}${winner === this.view.seat ? "!" : "."}`;
  }

  /** The manner of the win, with any skunk named. */
  outcome({ winner, skunk, ending }: Result): string {
    if (winner === null)
      return this.view.deal
        ? "The game was called off."
        : "The game was called off before it began. It does not count.";
    const lost = winner !== this.view.seat;
    const loser = lost ? "You" : this.opponent;
    if (ending === "left") return `${loser} left the table.`;
    if (ending === "absent") return `${loser} did not come back in time.`;
    if (ending === "stalled") return `${loser} ran out of time.`;
    const margin = plural(this.view.scores[winner] - this.view.scores[other(winner)], "point");
    if (skunk === "none") return `By ${margin}.`;
    return `${skunk === "double" ? "A double skunk" : "A skunk"}, by ${margin}!`;
  }

  /** The award that took its maker to the last hole. */
  winningPoints({ seat, part, points, lines }: Award): string {
    const pegged = `${seat === this.view.seat ? "You" : this.opponent} pegged out with ${points}`;
    if (part === "hand" || part === "crib") return `${pegged} in the ${part}:`;
    if (part === "muggins") return `${pegged} for muggins, on:`;
    return `${pegged} for ${listed(lines.map(linePhrase))}.`;
  }

  #standing(): string {
    const { scores, seat } = this.view;
    return `You have ${scores[seat]}, and ${this.opponent} has ${scores[other(seat)]}.`;
  }
}
