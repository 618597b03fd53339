import { expect, test } from "vitest";
import vector from "../../../../tests/data/fair-deal.json";
import otherGames from "../../../../tests/data/fair-deal-games.json";
import { check, type GameRecord } from "./check";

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

test.each(otherGames as GameRecord[])("$game is derived, and any changed card found", (record) => {
  const saved = { ...seal, fingerprint: record.proof.fingerprint };
  const { cuts, deals, ...verdicts } = check(record, saved);
  expect(verdicts).toEqual({ fingerprint: true, value: true, cards: true });
  expect(cuts).toEqual(record.cuts);
  expect(deals.map(({ hands }) => hands)).toEqual(record.deals.map(({ hands }) => hands));
  const text = JSON.stringify({ ...record, deals: record.deals.slice(0, 1) });
  for (const { 0: card, index } of text.matchAll(/"[2-9ATJQK][CDHS]"/g)) {
    const other = `"${record.deals[0].starter}"` === card ? '"KC"' : `"${record.deals[0].starter}"`;
    const changed = text.slice(0, index) + other + text.slice(index + card.length);
    expect(check(JSON.parse(changed), saved).cards).toBe(false);
  }
  for (const seat of record.proof.values.keys()) {
    const values = record.proof.values.map((value, each) => (each === seat ? "" : value));
    expect(check({ ...record, proof: { ...record.proof, values } }, undefined).cards).toBe(false);
  }
});
