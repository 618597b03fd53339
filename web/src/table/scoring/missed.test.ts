import { expect, test } from "vitest";
import { isGuess, missedLines } from "./missed";

test.each([
  [[2, 2, 3, 1], 8, [], false],
  [[2, 2, 3, 1], 12, [], false],
  [[2, 2, 3, 1], null, [], false],
  [[2, 2, 3, 1], 7, [3], false],
  [[2, 2, 3, 1], 6, [1], true],
  [[2, 2, 3, 1], 4, [2, 3], true],
  [[2, 2, 3, 1], 0, [0, 1, 2, 3], false],
  [[2, 2, 2], 3, [1, 2], true],
])("lines of %j claimed as %s miss those at %j; a guess: %s", (points, claim, missed, guess) => {
  const lines = points.map((each) => ({ kind: "run" as const, cards: [], points: each }));
  const total = points.reduce((sum, each) => sum + each);
  const verdict = { lines, total, claim, pegged: total, muggins: 0 };
  expect([missedLines(verdict), isGuess(verdict)]).toEqual([missed, guess]);
});
