import { expect, test } from "vitest";
import { visitor } from "./visitors";

test("two players in a room of eight seldom look the same", () => {
  const id = (n: number) =>
    (((BigInt(n) * 0x9e3779b97f4a7c15n) ** 3n) >> 40n).toString(16).slice(-16);
  const rooms = Array.from({ length: 200 }, (_, room) =>
    Array.from({ length: 8 }, (_, n) => JSON.stringify(visitor(id(room * 8 + n + 1)))),
  );
  expect(rooms.filter((looks) => new Set(looks).size < 8).length).toBeLessThan(10);
});
