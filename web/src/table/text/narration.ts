/** The game put into words, from the player's side of the table. */

import type { ShowView } from "../../api/protocol";
import { cardName, cardNames, inWords, lineName, linePhrase, linesSaid } from "../../ui/words";
import { listed, soManyCards } from "../../ui/words";
import type { Seat } from "../seating";
import type { Moment } from "../state/steps";
import { Grammar } from "./grammar";
import { LEAVING, Outcome } from "./outcome";

export class Narrator extends Grammar {
  /** What is to be done now, or who is being waited for. */
  prompt(picks = 0): string {
    const { phase, move, deal, waiting_for: due } = this.view;
    if (phase === "cut") return this.#cutPrompt();
    if (move === "discard") {
      const crib = deal!.dealer === this.view.seat ? "your crib" : this.whose(deal!.dealer, "crib");
      const more = this.seating.variant.discards - picks;
      if (!more) return `Now send ${picks === 1 ? "it" : "them"} to ${crib}`;
      return `Pick ${picks ? `${inWords(more)} more` : soManyCards(more)} for ${crib}`;
    }
    if (move === "cut") return "Cut for the starter";
    if (move === "play") return deal!.pile.length ? "Your play" : "Your lead";
    if (move === "go") return "No card fits";
    if (phase !== "play") return this.#busy(phase === "starter" ? "cutting" : "choosing");
    if (due.length) return `${this.whose(due[0], "play")}…`;
    const last = deal!.pile.at(-1);
    return last ? this.#lays(last.seat, last.card[0]) : "";
  }

  /** The line under the prompt, until the cards are dealt. */
  aboutTheCut(moment: Moment | null): string {
    if (moment?.kind === "scored") return "It makes up for the dealer’s first crib";
    if (this.firstDealer === null)
      return `The ${this.seating.many ? "lowest" : "lower"} card deals`;
    return `${this.does(this.firstDealer, "deal")} first, having lost the last game`;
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
      case "departed": {
        const { inPlaceOf = "A player" } = this.seating.players[moment.seat];
        return `${inPlaceOf} ${LEAVING[moment.why]}. ${this.does(moment.seat, "take")} the chair`;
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
    if (moment?.kind === "laid") return this.#lays(moment.seat, moment.card[0]);
    return (moment && this.news(moment)) ?? (this.view.phase === "cut" ? this.#cutPrompt() : "");
  }

  /** A moment in full, for a screen reader. */
  spoken(moment: Moment): string {
    const { deal, result } = this.view;
    switch (moment.kind) {
      case "cut_shown":
        return `${this.#cuts(moment.cards)}. ${this.news(moment) ?? this.#tie()}.`;
      case "dealt":
        return `${this.does(moment.dealer, "deal")}.${deal!.hand.length ? ` You hold the ${cardNames(deal!.hand)}.` : ""}`;
      case "discarded":
        return `${this.does(moment.seat, "send")} ${soManyCards(this.seating.variant.discards)} to the crib.`;
      case "starter_turned":
        return `The starter is the ${cardName(moment.card)}.`;
      case "laid":
        return `${this.#lays(moment.seat, moment.card)}. The count is ${moment.count}.`;
      case "scored":
        return `${this.does(moment.award.seat, "peg")} ${linesSaid(moment.award.lines)}. ${this.standing()}`;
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
        return [total, this.verdict(moment.show), this.standing()].filter(Boolean).join(" ");
      }
      case "ended": {
        const { headline, manner, match } = new Outcome(this, result!);
        return [headline, manner, this.standing(), match].filter(Boolean).join(" ");
      }
      case "said_go":
      case "departed":
      case "undone":
        return `${this.news(moment)}.`;
      default:
        return "";
    }
  }

  /** How a claim went. Empty when the table counted. */
  verdict({ seat, verdict }: ShowView): string {
    const { claim, total, pegged, muggins, muggins_to } = verdict!;
    if (claim === null) return "";
    const said = `${this.seating.names([seat])} said ${claim}`;
    if (claim === total) return `${said}. Quite right!`;
    const slip = claim < total ? `${total - claim} short` : `${claim - total} too many`;
    const cost = muggins
      ? `Muggins! ${this.does(muggins_to!, "peg")} ${muggins}.`
      : `${this.does(seat, "peg")} ${pegged}.`;
    return `${said}, ${slip}. ${cost}`;
  }

  /** What Next leads to. */
  following({ seat, part }: ShowView): string {
    const { result, deal } = this.view;
    if (result) return "The result";
    if (part === "crib") return "A new deal";
    if (seat === deal!.dealer) return this.label(seat, "crib");
    return this.label((seat + 1) % this.seating.round.length, "hand");
  }

  #lays(seat: Seat, card: string): string {
    return `${this.does(seat, "lay")} the ${cardName(card)}`;
  }

  /** "Mabel and Otis are choosing…" */
  #busy(doing: string): string {
    const due = this.view.waiting_for;
    if (!due.length) return "";
    if (due.some((seat) => this.seating.players[seat].unhurried))
      return `Waiting for ${due.length > 2 ? "the others" : this.seating.names(due)}`;
    const who = due.length > 2 ? "The others" : this.seating.names(due);
    return `${who} ${due.length > 1 ? "are" : "is"} ${doing}…`;
  }

  #cutPrompt(): string {
    const { move, cut, waiting_for: due } = this.view;
    if (move && this.firstDealer !== null) return `Cut for game ${this.view.match?.number ?? 1}`;
    if (move) return cut ? "A tie! Cut again" : "Cut for deal";
    if (!due.length && this.firstDealer !== null) return "Shuffling…";
    if (cut && due.length && this.seating.many) return `A tie! ${this.#busy("cutting again")}`;
    return this.#busy("cutting");
  }

  #tie(): string {
    const { move, waiting_for: tied } = this.view;
    return move ? "A tie: cut again" : `A tie: ${this.does(tied, "cut")} again`;
  }

  /** "You cut the 4 of clubs, and Quincy the ace of hearts" */
  #cuts(cards: readonly (string | null)[]): string {
    const [first, ...rest] = this.seating.round.filter((seat) => cards[seat]);
    const card = (seat: Seat) => `the ${cardName(cards[seat]!)}`;
    return this.clauses([
      `${this.does(first, "cut")} ${card(first)}`,
      ...rest.map((seat) => `${this.seating.called(seat)} ${card(seat)}`),
    ]);
  }
}
