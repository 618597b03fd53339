/** How a computer player takes what happens. They speak only of what is on the table, never of what they hold. */

import type { Award, ShowView, Variant, View } from "../../../api/protocol";
import type { Mood } from "../../../art/characters/mood";
import type { Moment } from "../../../table/state/steps";
import type { Topic } from "./quincy";

export type Reaction = [Mood, Topic | null];

/** One computer player, at the table as it is now. */
export interface Onlooker {
  seat: number;
  view: View;
  variant: Variant;
}

function isOnSideOf({ seat, variant }: Onlooker, other: number): boolean {
  return seat % variant.sides === other % variant.sides;
}

/** Null leaves their face and their last words as they are. */
export function reactionTo(moment: Moment | null, who: Onlooker): Reaction | null {
  const { seat, view } = who;
  if (view.phase === "over") return toEnding(who);
  if (!moment) return ["idle", greeting(who)];
  switch (moment.kind) {
    case "cut_shown":
      return ["idle", moment.dealer === null ? "tie" : null];
    case "gathering":
      return ["idle", onDeal(who)];
    case "discarded":
      return moment.seat === view.seat ? ["idle", null] : null;
    case "laid":
      // A word on a card lasts through the replies to it, but not through the same player's next.
      return moment.seat !== view.seat && view.deal!.plays.at(-2)?.seat !== moment.seat
        ? null
        : ["idle", null];
    case "shown":
      return ["idle", null];
    case "said_go":
      return moment.seat === seat ? ["idle", "go"] : null;
    case "scored":
      return toAward(moment.award, who);
    case "counted":
      return toCount(moment.show, who);
    case "undone":
      return ["idle", "undone"];
    default:
      return null;
  }
}

/** The one of these seats who has the word, so that they do not all talk at once. */
export function speakerOn(moment: Moment | null, seats: number[], view: View, sides: number) {
  const { deal, result } = view;
  // They take it in turns, by something that moves on with the game.
  const turn = (deal?.number ?? 0) + (deal?.plays.length ?? 0) + (view.match?.number ?? 0);
  const oneOf = (some: number[]) => some[turn % some.length] ?? seats[turn % seats.length];
  const onSide = (side: number | null) => seats.filter((seat) => seat % sides === side);

  if (view.phase === "over") return onSide(view.side)[0] ?? oneOf(onSide(result!.winner));
  if (!moment) return oneOf(onSide(view.side));
  if (moment.kind === "counted" && moment.show.verdict?.muggins)
    return moment.show.verdict.muggins_to;
  const actor = actorOf(moment, view);
  if (actor === null || !seats.includes(actor)) return oneOf(seats);
  return moment.kind === "said_go" ? actor : oneOf(onSide(actor % sides));
}

function actorOf(moment: Moment, view: View): number | null {
  if (moment.kind === "scored") return moment.award.seat;
  if (moment.kind === "counted") return moment.show.seat;
  if (moment.kind === "gathering") return view.deal!.dealer;
  return "seat" in moment ? moment.seat : null;
}

function greeting(who: Onlooker): Topic {
  const { phase, match, seat } = who.view;
  if (phase !== "cut") return "back";
  if (match && match.number > 1) return "nextGame";
  return isOnSideOf(who, seat) ? "partnerWelcome" : "welcome";
}

function onDeal(who: Onlooker): Topic {
  const { seat, view, variant } = who;
  const { dealer } = view.deal!;
  const nearHome = (score: number) => variant.target - score <= 20;
  if (view.scores.filter(nearHome).length > 1) return "homeStretch";
  if (dealer === seat) return "myDeal";
  if (isOnSideOf(who, dealer)) return "ourCrib";
  if (variant.seats > variant.sides && view.deal!.number % 3 === 0) return "theirCrib";
  const [yours, own] = [view.scores[view.side], view.scores[seat % variant.sides]];
  if (Math.abs(yours - own) < 20) return "yourDeal";
  return yours > own ? "behind" : nearHome(own) ? "yourDeal" : "ahead";
}

function toAward({ seat, part, points, lines }: Award, who: Onlooker): Reaction | null {
  if (part === "for_last") return null;
  if (!isOnSideOf(who, seat)) {
    if (part === "heels") return ["idle", "yourHeels"];
    return points > 3 ? ["wince", "yourBig"] : ["idle", points > 1 ? "yourPoints" : null];
  }
  if (seat !== who.seat) return ["pleased", points > 1 ? "partnerPoints" : null];
  const topics: Record<string, Topic> = {
    heels: "myHeels",
    fifteen: "myFifteen",
    pair: "myPair",
    run: "myRun",
    thirty_one: "myThirtyOne",
  };
  return ["pleased", points > 4 ? "myBig" : (topics[lines[0].kind] ?? "myPoint")];
}

function toCount({ seat, verdict }: ShowView, who: Onlooker): Reaction {
  const { total, claim, muggins } = verdict!;
  if (total >= 24 && !muggins) return ["pleased", "perfect"];
  if (muggins) return ["idle", "muggins"];
  if (claim !== null) return ["idle", claim === total ? "rightCount" : "wrongCount"];
  if (isOnSideOf(who, seat)) {
    const whose = seat === who.seat ? "my" : "partner";
    if (!total) return ["wince", `${whose}Nothing`];
    return total >= 12 ? ["pleased", `${whose}FineHand`] : ["idle", `${whose}Hand`];
  }
  if (!total) return ["idle", "yourNothing"];
  return total >= 12 ? ["wince", "yourFineHand"] : ["idle", "yourHand"];
}

function toEnding(who: Onlooker): Reaction {
  const { result, match, seat } = who.view;
  if (!result || result.winner === null) return ["idle", null];
  const side = who.seat % who.variant.sides;
  const won = result.winner === side;
  if (isOnSideOf(who, seat)) return won ? ["won", "weWon"] : ["lost", "weLost"];
  if (won) return ["won", match?.is_over ? "matchWon" : "won"];
  if (match?.is_over) return ["lost", "matchLost"];
  return ["lost", result.skunks[side] === "none" ? "lost" : "skunked"];
}
