import { expect, test } from "vitest";
import { inTurn } from "./calls";

const people = (ids: string) => [...ids].map((id) => ({ id, name: id }));

test("a new challenge never goes ahead of one that is waiting", () => {
  expect(inTurn(people("cxb"), people("abcd"))).toEqual(people("cbad"));
});
