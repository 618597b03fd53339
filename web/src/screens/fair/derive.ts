/**
 * The shuffle of docs/fair-deal.md, worked out here so that checking it needs nothing of the server.
 * The hash is a library's, as browsers offer their own only over HTTPS.
 */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export interface Proof {
  fingerprint: string;
  seed: string;
  /** One for each seat. */
  values: string[];
}

export interface Dealing {
  dealer: number;
  /** By seat. */
  hands: string[][];
  /** Dealt straight to the crib, with three players. */
  toCrib: string | undefined;
  starter: string;
}

/** By seat. After a tie, null for those who do not cut again. */
export type Cut = (string | null)[];

/** The cards dealt to each player, and to the crib. They are the checker's own, not the server's. */
const DEALT = {
  "six-card": { each: 6, toCrib: 0 },
  "five-card": { each: 5, toCrib: 0 },
  "three-hand": { each: 5, toCrib: 1 },
  partners: { each: 5, toCrib: 0 },
};
export type GameName = keyof typeof DEALT;
const CUT_MARGIN = 4;

const RANKS = "A23456789TJQK";
const NEW_DECK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

export function fingerprintOf(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/** Every cut for deal, up to the first that is no tie, and the seat that deals first. */
export function deriveCuts(proof: Proof): { cuts: Cut[]; dealer: number } {
  const cuts: Cut[] = [];
  let cutting = [...proof.values.keys()];
  while (cutting.length > 1) {
    const deck = shuffled(dice(proof, `cut:${cuts.length + 1}`));
    cuts.push(proof.values.map((_, seat) => (cutting.includes(seat) ? deck[seat] : null)));
    const rankOf = (seat: number) => RANKS.indexOf(deck[seat][0]);
    const lowest = Math.min(...cutting.map(rankOf));
    cutting = cutting.filter((seat) => rankOf(seat) === lowest);
  }
  return { cuts, dealer: cutting[0] };
}

/** Deals are numbered from 1. */
export function deriveDeal(
  proof: Proof,
  game: GameName,
  number: number,
  firstDealer: number,
): Dealing {
  const below = dice(proof, `deal:${number}`);
  const deck = shuffled(below);
  const seats = proof.values.length;
  const dealer = (firstDealer + number - 1) % seats;
  const dealt = deck.splice(0, seats * DEALT[game].each);
  const hands = proof.values.map((_value, seat) =>
    dealt.filter((_, place) => (dealer + 1 + place) % seats === seat),
  );
  const [toCrib] = deck.splice(0, DEALT[game].toCrib);
  return { dealer, hands, toCrib, starter: deck[CUT_MARGIN + below(deck.length - 2 * CUT_MARGIN)] };
}

/** Gives one number after another, each below the limit asked for. */
function dice({ seed, values }: Proof, label: string): (limit: number) => number {
  let bytes: number[] = [];
  let block = 0;
  return (limit) => {
    for (;;) {
      if (!bytes.length)
        bytes = [...sha256(utf8ToBytes([seed, ...values, label, block++].join(":")))];
      const byte = bytes.shift()!;
      if (byte < 256 - (256 % limit)) return byte % limit;
    }
  };
}

function shuffled(below: (limit: number) => number): string[] {
  const deck = [...NEW_DECK];
  for (let place = deck.length - 1; place > 0; place--) {
    const swap = below(place + 1);
    [deck[place], deck[swap]] = [deck[swap], deck[place]];
  }
  return deck;
}
