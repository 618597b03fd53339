import { expect, test } from "vitest";
import vector from "../../../../tests/data/fair-deal.json";
import { check } from "./check";

const seal = { fingerprint: vector.proof.fingerprint, value: "c0ffee", seat: 0 };

test("the test vector's cards are derived from its seed", () => {
  const { cuts, deals, ...verdicts } = check(vector, seal);
  expect(verdicts).toEqual({ fingerprint: true, value: true, cards: true });
  expect(cuts).toEqual(vector.cuts);
  expect(deals).toEqual(
    vector.deals.map(({ dealer, hands, starter }) => ({ dealer, hands, starter, agrees: true })),
  );
});

test("any one changed card is found", () => {
  const text = JSON.stringify(vector);
  const cards = [...text.matchAll(/"[2-9ATJQK][CDHS]"/g)];
  expect(cards).toHaveLength(54);
  for (const { 0: card, index } of cards) {
    for (const other of ['"2H"', '"KD"', '"9C"'].filter((each) => each !== card)) {
      const changed = text.slice(0, index) + other + text.slice(index + card.length);
      expect(check(JSON.parse(changed), seal).cards).toBe(false);
    }
  }
});

test("a record that agrees with itself fails against a different saved fingerprint or value", () => {
  expect(check(vector, { ...seal, fingerprint: "0".repeat(64) }).fingerprint).toBe(false);
  expect(check(vector, { ...seal, value: "beef" }).value).toBe(false);
  expect(check(vector, { ...seal, seat: 1 }).value).toBe(false);
});

test("with nothing saved it claims nothing, but still finds a changed seed", () => {
  expect(check(vector, undefined)).toMatchObject({ fingerprint: null, value: null, cards: true });
  const changed = { ...vector, proof: { ...vector.proof, seed: "0" } };
  expect(check(changed, undefined)).toMatchObject({ fingerprint: false, cards: false });
});
