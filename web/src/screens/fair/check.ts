/** Sets a finished game's record beside the cards that its seed gives, and what this browser saved. */

import type { Seal } from "../../player/seals";
import { deriveCuts, deriveDeal, fingerprintOf } from "./derive";
import type { Cut, Dealing, GameName, Proof } from "./derive";

interface RecordedDeal {
  dealer: number;
  hands: string[][];
  discards: string[][];
  to_crib?: string;
  starter: string | null;
  plays: string[];
}

export interface GameRecord {
  game?: GameName;
  players: string[];
  /** A match's later games have no cut for deal: the loser deals. */
  settings?: { first_dealer?: number };
  cuts: Cut[];
  deals: RecordedDeal[];
  departures?: { seat: number; deal: number }[];
  proof: Proof;
}

/** Each is true if it holds, false if it does not, and null if there is nothing to check it by. */
export interface Check {
  fingerprint: boolean | null;
  value: boolean | null;
  cards: boolean;
  cuts: Cut[];
  deals: (Dealing & { agrees: boolean })[];
}

export function check(record: GameRecord, seal: Seal | undefined): Check {
  const { proof, game = "six-card" } = record;
  const fingerprint = fingerprintOf(proof.seed);
  const given = record.settings?.first_dealer;
  const { cuts, dealer } = given === undefined ? deriveCuts(proof) : { cuts: [], dealer: given };
  const deals = record.deals.map((recorded, place) => {
    const derived = deriveDeal(proof, game, place + 1, dealer);
    return { ...derived, agrees: agrees(recorded, derived) };
  });
  // A game left before any deal may stop after a tie, or before the cut.
  const made = deals.length ? cuts : cuts.slice(0, record.cuts.length);
  // The cut of someone who ran out of time before the first deal may have come too late.
  const leftEarly = record.departures?.some(({ seat, deal }) => seat === seal?.seat && !deal);
  const wasShuffled = made.length > 0 || deals.length > 0;
  const isIn = seal && proof.values[seal.seat] === seal.value;
  return {
    fingerprint:
      proof.fingerprint === fingerprint && (seal ? seal.fingerprint === fingerprint : null),
    value: seal?.value && wasShuffled && (isIn || !leftEarly) ? !!isIn : null,
    cards: `${made}` === `${record.cuts}` && deals.every((deal) => deal.agrees),
    cuts: made,
    deals,
  };
}

function agrees(recorded: RecordedDeal, { dealer, hands, toCrib, starter }: Dealing): boolean {
  const used = [...recorded.discards.flat(), ...recorded.plays];
  return (
    recorded.dealer === dealer &&
    recorded.to_crib === toCrib &&
    hands.length === recorded.hands.length &&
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
