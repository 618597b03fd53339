/** Sets a finished game's record beside the cards that its seed gives, and what this browser saved. */

import type { Seal } from "../../player/seals";
import { deriveCuts, deriveDeal, fingerprintOf, type Dealing, type Proof } from "./derive";

interface RecordedDeal {
  dealer: number;
  hands: string[][];
  discards: string[][];
  starter: string | null;
  plays: string[];
}

export interface GameRecord {
  players: string[];
  cuts: string[][];
  deals: RecordedDeal[];
  proof: Proof;
}

/** Each is true if it holds, false if it does not, and null if there is nothing to check it by. */
export interface Check {
  fingerprint: boolean | null;
  value: boolean | null;
  cards: boolean;
  cuts: string[][];
  deals: (Dealing & { agrees: boolean })[];
}

export function check(record: GameRecord, seal: Seal | undefined): Check {
  const { proof } = record;
  const fingerprint = fingerprintOf(proof.seed);
  const { cuts, dealer } = deriveCuts(proof);
  const deals = record.deals.map((recorded, place) => {
    const derived = deriveDeal(proof, place + 1, dealer);
    return { ...derived, agrees: agrees(recorded, derived) };
  });
  // A game left before any deal may stop after a tie, or before the cut.
  const made = deals.length ? cuts : cuts.slice(0, record.cuts.length);
  return {
    fingerprint:
      proof.fingerprint === fingerprint && (seal ? seal.fingerprint === fingerprint : null),
    value: seal?.value && made.length ? proof.values[seal.seat] === seal.value : null,
    cards: `${made}` === `${record.cuts}` && deals.every((deal) => deal.agrees),
    cuts: made,
    deals,
  };
}

function agrees(recorded: RecordedDeal, { dealer, hands, starter }: Dealing): boolean {
  const used = [...recorded.discards.flat(), ...recorded.plays];
  return (
    recorded.dealer === dealer &&
    (recorded.starter ?? starter) === starter &&
    hands.every(
      (hand, seat) =>
        `${hand.toSorted()}` === `${recorded.hands[seat].toSorted()}` &&
        recorded.discards[seat].every((card) => hand.includes(card)),
    ) &&
    new Set(used).size === used.length &&
    used.every((card) => hands.flat().includes(card))
  );
}
