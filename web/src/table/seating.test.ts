import { expect, test } from "vitest";
import { variantOf } from "../ui/games/words";
import { isolated } from "../ui/names";
import { Seating } from "./seating";

function seated(seat: number, ...names: string[]): Seating {
  const game = names.length === 3 ? "three-hand" : "partners";
  const players = names.map((name) => ({ name, called: isolated(name) }));
  return new Seating(players, seat, variantOf({ game, target: 121 }));
}

test("the table is seen from the player's own chair", () => {
  const four = seated(3, "Ann", "Bea", "Cy", "Di");
  expect(four.others.map((seat) => four.placeOf(seat).word)).toEqual(["Left", "Partner", "Right"]);
  expect([four.others, four.sides, four.partner]).toEqual([[0, 1, 2], [1, 0], 1]);
  expect(four.sides.map((side) => four.sideName(side))).toEqual(["You and Bea", "Ann and Cy"]);

  const three = seated(1, "Ann", "Bea", "Cy");
  expect(three.others.map((seat) => three.placeOf(seat).word)).toEqual(["Left", "Right"]);
  expect([0, 1, 2].map((seat) => three.laneOf(seat))).toEqual([2, 0, 1]);
  expect(three.partner).toBeUndefined();
});

test("names that are alike when cut short give way to places", () => {
  const four = seated(0, "Zoe", "Margaretta", "Mo", "Margarethe");
  expect(four.others.map((seat) => four.brief(seat, 7))).toEqual(["Left", "Mo", "Right"]);
  expect(four.others.map((seat) => four.initials(seat, 4))).toEqual(["←", "Mo", "→"]);
  expect(four.others.map((seat) => four.initials(seat, 1))).toEqual(["←", "↑", "→"]);
});

test("a name written right to left stays isolated when it is cut short", () => {
  const three = seated(0, "Ann", "عبدالرحمن", "Cy");
  expect(three.brief(1, 4)).toBe("\u2068عبد…\u2069");
  expect(three.initials(1, 1)).toBe("\u2068ع\u2069");
});
