/** What this browser's challenges and invitations are to. */

import { BEST_OF, MATCH_POINTS, type MatchLength, type Terms } from "../../../api/protocol";
import { Stored } from "../../../player/stored";
import { variantOf } from "../../../ui/games/words";
import { canBeRated, isForTwo, USUAL_TERMS } from "./terms";

const KEPT = new Stored("browser", "cribbage.onlineTerms");

function isPlayed({ kind, length }: MatchLength): boolean {
  if (kind === "best_of") return BEST_OF.some((each) => each === length);
  return kind === "points" && length >= MATCH_POINTS.least && length <= MATCH_POINTS.most;
}

/** The nearest that the server will take. Another release may have kept these. */
function playable(terms: Terms): Terms {
  const { game, target } = variantOf(terms);
  const match = terms.match && isPlayed(terms.match) ? terms.match : null;
  const own_count = !!terms.own_count && isForTwo(terms);
  const unrated = {
    game,
    target,
    match,
    own_count,
    muggins: own_count && !!terms.muggins,
    rated: false,
  };
  return { ...unrated, rated: !!terms.rated && canBeRated(unrated) };
}

class Chosen {
  terms = $state.raw(playable(KEPT.json<Terms>() ?? USUAL_TERMS));

  change(change: Partial<Terms>): void {
    this.terms = playable({ ...this.terms, ...change });
    KEPT.set(JSON.stringify(this.terms));
  }
}

export const chosen = new Chosen();
