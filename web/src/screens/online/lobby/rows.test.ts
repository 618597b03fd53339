import { expect, test } from "vitest";
import { steady, type Row } from "./rows";

const players = (ids: string) => [...ids].map((id) => ({ id, name: id, playing: false }));
const drawn = (rows: Row[]) => rows.map(({ id, gone }) => (gone ? "_" : id)).join("");

test.each([
  ["a newcomer goes at the end", "ab", "cab", "abc"],
  ["a player who leaves leaves a gap", "abc", "ac", "a_c"],
  ["a gap at the end is closed", "abc", "a", "a"],
  ["a newcomer never takes the place of one who has just left", "ab", "ac", "a_c"],
  ["a new order waits", "abc", "cba", "abc"],
])("%s", (_, before, listed, after) => {
  expect(drawn(steady(players(before), players(listed), true))).toBe(after);
});

test("a player crowded off the server's list keeps their row", () => {
  expect(drawn(steady(players("ab"), players("bc"), false))).toBe("abc");
});

test("a player who comes back has their old row", () => {
  const gap = steady(players("abc"), players("ac"), true);
  expect(drawn(steady(gap, players("acb"), true))).toBe("abc");
});
