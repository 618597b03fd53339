/** How a game ended, and how its match then stands, in words. */

import type { Award, Result } from "../../api/protocol";
import { linePhrase, listed, plural } from "../../ui/words";
import type { Side } from "../seating";
import type { Grammar } from "./grammar";

export const LEAVING = {
  left: "left the table",
  absent: "did not come back in time",
  stalled: "ran out of time",
};

const SKUNKS = { skunk: "A skunk", double: "A double skunk" };

export class Outcome {
  constructor(
    private readonly grammar: Grammar,
    readonly result: Result,
  ) {}

  get won(): boolean {
    const { view, seating } = this.grammar;
    return seating.own !== null && this.result.winner === view.side;
  }

  /** The winner first, and the lowest score last. */
  get ranking(): Side[] {
    const { seating, view } = this.grammar;
    return [...seating.sides].sort((one, another) => view.scores[another] - view.scores[one]);
  }

  /** The skunk to be drawn: the worst that the player gave, or the one that they took. */
  get skunk(): Result["skunk"] {
    return this.won ? this.result.skunk : this.result.skunks[this.grammar.view.side];
  }

  get headline(): string {
    const { winner } = this.result;
    return winner === null ? "No result." : `${this.#side(winner, "win")}${this.won ? "!" : "."}`;
  }

  /** The manner of the win, with any skunk named. */
  get manner(): string {
    const { winner, ending, skunks } = this.result;
    const { view, seating } = this.grammar;
    if (winner === null || ending === "abandoned") {
      return view.deal
        ? "The game was called off."
        : "The game was called off before it began. It does not count.";
    }
    const losers = this.ranking.filter((side) => side !== winner);
    if (ending !== "pegged_out") return `${seating.sideName(losers[0])} ${LEAVING[ending]}.`;
    const margin = plural(view.scores[winner] - view.scores[losers[0]], "point");
    const skunked = losers.filter((side) => skunks[side] !== "none");
    if (!skunked.length) return `By ${margin}.`;
    const skunk = (side: Side) => SKUNKS[skunks[side] as keyof typeof SKUNKS];
    if (losers.length === 1) return `${skunk(losers[0])}, by ${margin}!`;
    const whom = (side: Side) => seating.called(seating.seatsOf(side)[0]);
    const kinds = [...new Set(skunked.map(skunk))];
    return kinds
      .map((kind) => `${kind} for ${listed(skunked.filter((s) => skunk(s) === kind).map(whom))}!`)
      .join(" ");
  }

  /** Who has won the match or how it stands. Empty if this game is on its own. */
  get match(): string {
    const { view, seating } = this.grammar;
    if (!view.match) return "";
    const { tally, winner, is_over, gained } = view.match;
    const worth = gained > 1 ? `The skunk earns ${gained} match points. ` : "";
    const figures = [...tally].sort((one, another) => another - one).join("–");
    if (winner !== null) {
      const by = this.result.ending === "pegged_out" ? `, ${figures}` : "";
      return `${worth}${this.#side(winner, "win")} the match${by}${winner === view.side ? "!" : "."}`;
    }
    if (is_over) return "The match is called off.";
    const leaders = seating.sides.filter((side) => tally[side] === Math.max(...tally));
    if (leaders.length === tally.length) return `${worth}The match is level, ${figures}.`;
    const ahead = leaders.flatMap((side) => seating.seatsOf(side));
    return `${worth}${this.grammar.does(ahead, "lead")} the match, ${figures}.`;
  }

  /** The award that took its maker to the last hole. */
  winningPoints({ seat, part, points, lines }: Award): string {
    const pegged = `${this.grammar.seating.names([seat])} pegged out with ${points}`;
    if (part === "hand" || part === "crib") return `${pegged} in the ${part}:`;
    if (part === "muggins") return `${pegged} for muggins, on:`;
    return `${pegged} for ${listed(lines.map(linePhrase))}.`;
  }

  #side(side: Side, verb: string): string {
    return this.grammar.does(this.grammar.seating.seatsOf(side), verb);
  }
}
