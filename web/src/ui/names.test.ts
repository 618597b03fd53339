import { expect, test } from "vitest";
import { isolated, shortened } from "./names";

test.each([
  ["G-12345", "G-12345"],
  ["Christopher", "Christopher"],
  ["Harriet Beecher", "Harriet"],
  ["A former guest", "A former guest"],
  ["Mr Pickwickian", "Mr Pickwick…"],
  ["W".repeat(20), "WWWWW…"],
  ["😀".repeat(20), "😀😀😀😀😀…"],
  ["👩\u200d🦳".repeat(6), "👩\u200d🦳👩\u200d🦳…"],
  ["x\u0301".repeat(14), `${"x\u0301".repeat(12)}…`],
])("%s is called %s at the table", (name, called) => {
  expect(shortened(name)).toBe(called);
});

test("only a right-to-left name is isolated", () => {
  expect(isolated("Zoë")).toBe("Zoë");
  expect(isolated("מרים 2")).toBe("\u2068מרים 2\u2069");
});
