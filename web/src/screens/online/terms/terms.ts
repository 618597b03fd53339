/** What two or more players agree to before they sit down. */

import type { Terms } from "../../../api/protocol";
import { choiceName, USUAL_CHOICE, variantOf } from "../../../ui/games/words";

export const USUAL_TERMS: Terms = { ...USUAL_CHOICE, own_count: false, muggins: false };

export function isForTwo(terms: Terms): boolean {
  return variantOf(terms).seats === 2;
}

/** Empty when the table does the counting. */
export function countingName({ own_count, muggins }: Terms): string {
  return own_count ? `own counting${muggins ? " with muggins" : ""}` : "";
}

/** "Five-card, best of 3, own counting". No two terms have the same name. */
export function termsName(terms: Terms): string {
  return [choiceName(terms), countingName(terms)].filter(Boolean).join(", ");
}

export function areSame(one: Terms, another: Terms): boolean {
  return termsName(one) === termsName(another);
}

export function areUsual(terms: Terms): boolean {
  return areSame(terms, USUAL_TERMS);
}
