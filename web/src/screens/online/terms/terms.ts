/** What two or more players agree to before they sit down. */

import type { Terms } from "../../../api/protocol";
import { choiceName, isUsual, USUAL_CHOICE, variantOf } from "../../../ui/games/words";

export const USUAL_TERMS: Terms = {
  ...USUAL_CHOICE,
  own_count: false,
  muggins: false,
  rated: false,
};

export function isForTwo(terms: Terms): boolean {
  return variantOf(terms).seats === 2;
}

export function canBeRated(terms: Terms): boolean {
  return isUsual(terms) && !terms.match && !terms.own_count;
}

/** "rated", or who counts. Empty for an unrated game that the table counts. */
export function optionsName({ own_count, muggins, rated }: Terms): string {
  if (rated) return "rated";
  return own_count ? `own counting${muggins ? " with muggins" : ""}` : "";
}

/** "Five-card, best of 3, own counting". No two terms have the same name. */
export function termsName(terms: Terms): string {
  return [choiceName(terms), optionsName(terms)].filter(Boolean).join(", ");
}

export function areSame(one: Terms, another: Terms): boolean {
  return termsName(one) === termsName(another);
}

export function areUsual(terms: Terms): boolean {
  return areSame(terms, USUAL_TERMS);
}
