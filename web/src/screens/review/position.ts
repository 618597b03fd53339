/** A moment of a review, as the analysis board's address has it. */

import type { Review } from "../../api/protocol";
import { searchOf } from "../analysis/address";

/** From this seat, and before the moment if that is the seat's own choice. */
export function positionAt({ moments, variant }: Review, at: number, seat: number) {
  const { deal, dealer } = moments[at];
  const first = moments.findIndex((each) => each.deal === deal);
  const { hands, pegs } = moments[first];
  const scores = pegs.map(({ front }) => front);
  const own = moments.find((m) => m.deal === deal && m.what === "discard" && m.seat === seat);
  const isForgotten = hands[seat].length < variant.dealt;
  if (isForgotten && (hands[seat].length !== variant.kept || own?.cards.length)) return null;
  const from = (other: number) => (other - seat + variant.seats) % variant.seats;
  const isChoice = (moment: Review["moments"][number]) =>
    moment.seat === seat && ["play", "discard"].includes(moment.what);

  const cards = [...hands[seat], ...(isForgotten ? ["skip"] : [])];
  let layer = seat;
  for (const [place, moment] of moments.slice(first, at + 1).entries()) {
    // Whoever laid last in a count is not asked to say go, but has none that fits.
    if (moment.what === "play" && moment.pile.length === 1 && layer !== seat)
      cards.push(`go${from(layer)}`);
    if (isChoice(moment) && first + place === at) break;
    if (isChoice(moment) || moment.what === "play" || moment.what === "starter")
      cards.push(...moment.cards);
    if (moment.what === "go" && moment.seat !== seat) cards.push(`go${from(moment.seat)}`);
    if (moment.what === "play") layer = moment.seat;
  }

  const side = seat % variant.sides;
  const turned = [...scores.slice(side), ...scores.slice(0, side)];
  const next = moments.slice(at + 1).find((each) => each.what !== "go");
  const goesOn = ["discard", "starter", "play"].includes(next?.what ?? "");
  return {
    search: searchOf({ variant, dealer: from(dealer), scores: turned.map(String), cards }),
    isPlayable: isChoice(moments[at]) || goesOn,
  };
}
