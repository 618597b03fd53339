import { describe, expect, test } from "vitest";
import { upTo } from "../draw";
import { hidesPrint, holeAt, lineAfter, pitch, trackOf } from "./track";

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

const BOARDS = (["compact", "wide"] as const).flatMap((shape) =>
  [121, 61].flatMap((target) => [2, 3].map((lanes) => [shape, target, lanes] as const)),
);

describe.each(BOARDS)("the %s board to %i with %i lanes", (shape, target, lanes) => {
  const track = trackOf(shape, target, lanes);
  const lane = (side) => upTo(target + 1).map((i) => holeAt(track, i - 1, side));
  const holes = [...upTo(lanes).flatMap(lane), holeAt(track, target)];

  test("has every hole on the wood, clear of the rim", () => {
    for (const { x, y } of holes) {
      expect(Math.min(x, y, track.width - x, track.height - y)).toBeGreaterThan(14);
    }
  });

  test("has no two holes that touch", () => {
    const gaps = holes.flatMap((a, i) => holes.slice(i + 1).map((b) => apart(a, b)));
    expect(Math.min(...gaps)).toBeGreaterThan(3 * track.holeRadius);
  });

  test("groups its holes in fives", () => {
    for (let hole = 1; hole < target - 1; hole++) {
      const step = apart(holeAt(track, hole, 0), holeAt(track, hole + 1, 0));
      if (hole % 5) expect(step).toBeCloseTo(pitch(track));
      else if (hole % track.street) expect(step).toBeGreaterThan(1.5 * pitch(track));
    }
  });

  test("begins each street under the end of the last", () => {
    for (let hole = track.street; hole < target - 1; hole += track.street) {
      expect(holeAt(track, hole + 1).x).toBeCloseTo(holeAt(track, hole).x);
    }
  });

  test("knows which number a peg hides", () => {
    const hides = (lane) =>
      [1, 5, 9, 10].map((hole) => hidesPrint(track, 10, holeAt(track, hole, lane)));
    expect(hides(lanes - 1)).toEqual([false, false, true, true]);
    expect(hides(0)).toEqual([false, false, false, false]);
  });

  test("ends all lanes in one game hole", () => {
    expect(holeAt(track, target, 0)).toEqual(holeAt(track, target, lanes - 1));
  });

  test.each([target - 61, target - 31].filter(Boolean))(
    "draws a skunk line midway between %i and the next hole",
    (hole) => {
      const line = lineAfter(track, hole);
      expect(apart(line, holeAt(track, hole))).toBeCloseTo(apart(line, holeAt(track, hole + 1)));
      expect(line.onBend).toBe(hole === track.street);
    },
  );
});
