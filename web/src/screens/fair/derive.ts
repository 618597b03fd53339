/**
 * The shuffle of docs/fair-deal.md, worked out here so that checking it needs nothing of the server.
 * The hash is a library's, as browsers offer their own only over HTTPS.
 */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export interface Proof {
  fingerprint: string;
  seed: string;
  values: string[];
}

export interface Dealing {
  dealer: number;
  /** By seat. */
  hands: string[][];
  starter: string;
}

const RANKS = "A23456789TJQK";
const NEW_DECK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

export function fingerprintOf(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/** Every cut for deal, up to the first that is no tie, and the seat that deals first. */
export function deriveCuts(proof: Proof): { cuts: string[][]; dealer: number } {
  const cuts = [];
  for (;;) {
    const cut: string[] = shuffled(dice(proof, `cut:${cuts.length + 1}`)).slice(0, 2);
    cuts.push(cut);
    const [first, second] = cut.map((card) => RANKS.indexOf(card[0]));
    if (first !== second) return { cuts, dealer: first < second ? 0 : 1 };
  }
}

/** Deals are numbered from 1. */
export function deriveDeal(proof: Proof, number: number, firstDealer: number): Dealing {
  const below = dice(proof, `deal:${number}`);
  const deck = shuffled(below);
  const dealer = (firstDealer + number - 1) % 2;
  const handOf = (seat: number) =>
    deck.slice(0, 12).filter((_, place) => place % 2 === (seat === dealer ? 1 : 0));
  return { dealer, hands: [handOf(0), handOf(1)], starter: deck[16 + below(32)] };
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
