import { expect, test } from "vitest";
import type { PastGame } from "../../api/protocol";
import { companyIn, filledIn, gameIn, outcomeOf } from "./words";

const released = { opponent: "hard", name: "Quincy", outcome: "won", mine: 121, theirs: 98 };
const usual = filledIn(released as PastGame);
const said = (game: PastGame) => [outcomeOf(game), gameIn(game), companyIn(game)];

test("a game that an older release left on the device is the usual one", () => {
  expect(said(usual)).toEqual(["Won 121 to 98", "", "Hard Quincy"]);
});

test("the others are named in the order of their scores", () => {
  const table = { opponent: "online", players: ["Ann", "Bob", "Cal"], seat: 1 };
  expect(said({ ...usual, ...table, game: "three-hand", scores: [80, 121, 95] })).toEqual([
    "Won 121 to 95 and\u00a080",
    "Three-hand",
    "Against Cal and Ann",
  ]);
});

test("a partner is told from the opponents", () => {
  const table = { players: ["Ann", "Bob", "Cal", "Dee"], seat: 3, scores: [50, 61], target: 61 };
  const match = { kind: "best_of", length: 3, number: 2 } as const;
  expect(said({ ...usual, ...table, opponent: "online", game: "partners", match })).toEqual([
    "Won 61 to 50",
    "Partners to 61, best of 3, game\u00a02",
    "With Bob, against Ann and Cal",
  ]);
});
