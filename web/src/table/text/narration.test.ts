import { expect, test } from "vitest";
import type { Match, Result, ShowView, View } from "../../api/protocol";
import { variantOf, type GameName } from "../../ui/games/words";
import { Seating } from "../seating";
import { Narrator } from "./narration";
import { Outcome } from "./outcome";

const PLAYERS = [
  { name: "Ann" },
  { name: "Bea" },
  { name: "Otis", inPlaceOf: "Cy" },
  { name: "Di" },
];

/** The player is Bea. */
function narrator(game: GameName, view: object = {}): Narrator {
  const seating = new Seating(PLAYERS, 1, variantOf({ game, target: 121 }));
  return new Narrator({ seat: 1, side: 1, deal: { dealer: 0 }, ...view } as View, seating);
}

function outcome(
  game: GameName,
  scores: number[],
  result: Partial<Result>,
  match?: Partial<Match>,
) {
  const whole = { ending: "pegged_out", skunks: scores.map(() => "none"), ...result } as Result;
  return new Outcome(narrator(game, { scores, match }), whole);
}

test("the show goes round to the dealer, and then to the crib", () => {
  const shows = [1, 2, 3, 0].map((seat) => ({ seat, part: "hand" }));
  const following = [...shows, { seat: 0, part: "crib" }].map((show) =>
    narrator("partners").following(show as ShowView),
  );
  expect(following).toEqual(["Otis’s hand", "Di’s hand", "Ann’s hand", "Ann’s crib", "A new deal"]);
});

test("another player's claim, and who takes muggins", () => {
  const verdict = { claim: 4, total: 6, pegged: 4, muggins: 2, muggins_to: 1 };
  expect(narrator("six-card").verdict({ seat: 0, verdict } as ShowView)).toBe(
    "Ann said 4, 2 short. Muggins! You peg 2.",
  );
});

test("who is waited for, and who has gone", () => {
  const waiting = (...waiting_for: number[]) =>
    narrator("partners", { phase: "discard", waiting_for }).prompt();
  expect(waiting(0, 2, 3)).toBe("The others are choosing…");
  expect(waiting(0, 3)).toBe("Di and Ann are choosing…");
  expect(narrator("partners").news({ kind: "departed", seat: 2, why: "stalled" })).toBe(
    "Cy ran out of time. Otis takes the chair",
  );
});

test("each loser's skunk is named", () => {
  const manner = (...skunks: Result["skunks"]) =>
    outcome("three-hand", [121, 80, 50], { winner: 0, skunks }).manner;
  expect(manner("none", "skunk", "double")).toBe("A skunk for you! A double skunk for Otis!");
  expect(manner("none", "skunk", "skunk")).toBe("A skunk for you and Otis!");
  expect(manner("none", "none", "none")).toBe("By 41 points.");
});

test("how a match stands after a game", () => {
  const after = (result: Partial<Result>, match: Partial<Match>) =>
    outcome("partners", [100, 121], result, { winner: null, gained: 1, ...match }).match;
  expect(after({ winner: 1 }, { tally: [1, 1] })).toBe("The match is level, 1–1.");
  expect(after({ winner: 1 }, { tally: [2, 1] })).toBe("Otis and Ann lead the match, 2–1.");
  expect(after({ winner: 1 }, { tally: [1, 2], winner: 1 })).toBe("You and Di win the match, 2–1!");
  expect(after({ winner: null, ending: "abandoned" }, { tally: [1, 0], is_over: true })).toBe(
    "The match is called off.",
  );
});
