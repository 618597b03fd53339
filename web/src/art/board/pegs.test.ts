import { expect, test } from "vitest";
import { holeOf, moved, placed } from "./pegs";

/** Where the two pegs stand after these scores, and whether the last move was a hop. */
function after(first, ...rest) {
  const pair = rest.reduce(moved, placed(first));
  return [holeOf(pair, 0), holeOf(pair, 1), pair.lifted];
}

test("each peg has its own start hole", () => {
  expect(after([0, 0])).toEqual([0, -1, false]);
});

test("the first points take the back peg over the front one", () => {
  expect(after([0, 0], [0, 2])).toEqual([0, 2, true]);
});

test("the pegs leapfrog, and the other stays put", () => {
  expect(after([0, 0], [0, 2], [2, 8])).toEqual([8, 2, true]);
  expect(after([0, 0], [0, 2], [2, 8], [8, 9])).toEqual([8, 9, true]);
});

test("a count that grows moves the front peg on", () => {
  expect(after([4, 10], [4, 12])).toEqual([12, 4, true]);
});

test("an undo slides back the peg that hopped", () => {
  expect(after([4, 10], [10, 12], [4, 10])).toEqual([10, 4, false]);
});

test("a new game slides both pegs home", () => {
  expect(after([110, 115], [115, 121], [0, 0])).toEqual([0, -1, false]);
});

test("the same scores again change nothing", () => {
  expect(after([0, 0], [0, 2], [0, 2])).toEqual([0, 2, true]);
});
