import { expect, test } from "vitest";
import { missedLines } from "./missed";

test.each([
  [[2, 2, 3, 1], 8, []],
  [[2, 2, 3, 1], 12, []],
  [[2, 2, 3, 1], null, []],
  [[2, 2, 3, 1], 7, [3]],
  [[2, 2, 3, 1], 6, [1]],
  [[2, 2, 3, 1], 4, [2, 3]],
  [[2, 2, 3, 1], 0, [0, 1, 2, 3]],
  [[2, 2, 2], 3, [1, 2]],
])("lines of %j claimed as %s miss those at %j", (points, claim, missed) => {
  const lines = points.map((each) => ({ kind: "run" as const, cards: [], points: each }));
  const total = points.reduce((sum, each) => sum + each);
  expect(missedLines({ lines, total, claim, pegged: total, muggins: 0 })).toEqual(missed);
});
