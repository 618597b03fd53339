/** A position as its address has it. The same query asks the server about it. */

import { USUAL_GAME, VARIANTS, type Variant } from "../../api/protocol";
import { isUsual } from "../../ui/games/words";

export interface Entered {
  variant: Variant;
  dealer: number;
  /** By side, as typed. */
  scores: string[];
  cards: string[];
}

export function searchOf({ variant, dealer, scores, cards }: Entered): string {
  const game = isUsual(variant) ? {} : { game: variant.game, target: `${variant.target}` };
  const rest = { dealer: `${dealer}`, scores: scores.join(" "), cards: cards.join(" ") };
  return `${new URLSearchParams({ ...game, ...rest } as Record<string, string>)}`;
}

export function enteredIn(search: string | undefined): Entered {
  const query = new URLSearchParams(search);
  const words = (name: string) => query.get(name)?.match(/\S+/g) ?? [];
  const named = VARIANTS.filter(({ game }) => game === query.get("game"));
  const variant =
    named.find((v) => `${v.target}` === query.get("target")) ?? named[0] ?? USUAL_GAME;
  return fitted({
    variant,
    dealer: Number(query.get("dealer")) || 0,
    scores: words("scores"),
    cards: words("cards"),
  });
}

/** With a score for each side of its game, and a dealer who sits in it. */
export function fitted({ variant, dealer, scores, cards }: Entered): Entered {
  return {
    variant,
    dealer: Math.min(Math.abs(Math.trunc(dealer)), variant.seats - 1),
    scores: Array.from({ length: variant.sides }, (_, side) => scores[side] ?? "0"),
    cards,
  };
}
