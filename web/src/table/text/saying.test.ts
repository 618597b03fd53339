import { expect, test } from "vitest";
import type { Line } from "../../api/protocol";
import { phrases } from "./saying";

const lines = (...each: [Line["kind"], number][]) =>
  each.map(([kind, points]) => ({ kind, points, cards: [] }));

test("a count is said with its running total", () => {
  expect(phrases(lines(["fifteen", 2], ["fifteen", 2], ["pair", 2])).join(", ")).toBe(
    "fifteen two, fifteen four, and a pair is six",
  );
  expect(phrases(lines(["run", 3]))).toEqual(["a run is three"]);
  expect(phrases(lines(["fifteen", 16], ["pair", 12], ["nobs", 1])).at(-1)).toBe(
    "and one for his nobs is twenty-nine",
  );
});
