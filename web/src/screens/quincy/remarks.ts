/** How Quincy takes what happens. He speaks only of what is on the table, never of what he holds. */

import type { Award, ShowView, View } from "../../api/protocol";
import type { Mood } from "../../art/characters/mood";
import type { Moment } from "../../table/state/steps";

/** Each is short enough for the bubble on the smallest phone. */
const REMARKS = {
  welcome: ["Pull up a chair, friend.", "The kettle’s on. Shall we?", "A fine day for cribbage."],
  back: ["Welcome back, friend.", "I kept your seat warm.", "Now, where were we?"],
  tie: ["Two of a mind! Again.", "Well, fancy that."],
  myDeal: [
    "My deal, and my crib.",
    "Six apiece. Take your time.",
    "Be kind to my crib, now.",
    "Fresh from the pack.",
  ],
  yourDeal: [
    "Your deal, and your crib.",
    "Nicely shuffled.",
    "Let’s see what we have.",
    "The crib is yours.",
  ],
  behind: ["I’ve some catching up to do.", "You set a brisk pace."],
  ahead: ["Plenty of board left yet.", "The cards may turn, you know."],
  homeStretch: ["The home stretch!", "Every peg counts now."],
  myHeels: ["Two for his heels!", "A jack! Much obliged."],
  yourHeels: ["Two for his heels. Lucky you!", "A jack! That’s two for you."],
  myFifteen: ["Fifteen two.", "Fifteen, thank you kindly.", "And that makes fifteen."],
  myPair: ["And a pair is two.", "Two of a kind.", "I’ll match that."],
  myRun: ["A little run for me.", "All in a row!"],
  myThirtyOne: ["Thirty-one for two.", "Thirty-one, on the nose."],
  myBig: ["Well, bless my quills!", "Pardon me while I peg."],
  myPoint: ["One for me.", "Every little helps.", "I’ll take the one."],
  yourPoints: [
    "Nicely done.",
    "Well spotted.",
    "Good for you!",
    "Neatly played.",
    "That’s the way.",
  ],
  yourBig: ["Ouch! Well played.", "Right in the quills!", "I walked into that one."],
  go: ["Go.", "That’s a go.", "Go on, then."],
  myNothing: ["Nineteen for me. Oh dear.", "Not a crumb."],
  yourNothing: ["It happens to us all.", "Better cards next time."],
  myHand: ["That will do.", "Can’t complain.", "Slow and steady."],
  myFineHand: ["Sweet as maple syrup.", "The cards were kind to me."],
  yourHand: ["Honest points, those.", "They all add up.", "Peg them with pride."],
  yourFineHand: ["My, what a hand!", "Now that’s a beauty.", "Save some for me!"],
  perfect: ["One for the store wall!"],
  rightCount: ["Counted like a shopkeeper.", "Right to the penny.", "Just so."],
  wrongCount: ["Easily done. Have a look.", "That was a tricky one."],
  muggins: ["Muggins, I’m afraid.", "Muggins! Sorry, friend."],
  undone: ["I never saw a thing.", "Take your time.", "Second thoughts are free."],
  won: ["Good game! Another?", "The cards ran my way.", "Thank you for the game."],
  lost: ["Well played, friend!", "Fair and square. Bravo!", "You’ve earned a peppermint."],
  skunked: ["Phew! Open a window.", "Skunked in my own store!"],
};

export type Topic = keyof typeof REMARKS;
export type Reaction = [Mood, Topic | null];

const QUINCY = 1;
const turns: Partial<Record<Topic, number>> = {};

/** Goes round a topic's remarks from a random start, so none comes twice running. */
export function remarkOn(topic: Topic): string {
  const remarks = REMARKS[topic];
  const turn = (turns[topic] = (turns[topic] ?? Math.floor(Math.random() * remarks.length)) + 1);
  return remarks[turn % remarks.length];
}

/** Null leaves his face and his last words as they are. */
export function reactionTo(moment: Moment | null, view: View, target: number): Reaction | null {
  if (view.phase === "over") return toEnding(view);
  if (!moment) return ["idle", view.phase === "cut" ? "welcome" : "back"];
  switch (moment.kind) {
    case "cut_shown":
      return ["idle", moment.dealer === null ? "tie" : null];
    case "gathering":
      return ["idle", onDeal(view, view.deal!.dealer === QUINCY, target)];
    case "discarded":
      return moment.seat === QUINCY ? null : ["idle", null];
    case "laid":
      // A word on the player's card lasts through his reply. One on his own does not outlast the next.
      return moment.seat === QUINCY && view.deal!.plays.at(-2)?.seat !== QUINCY
        ? null
        : ["idle", null];
    case "shown":
      return ["idle", null];
    case "said_go":
      return moment.seat === QUINCY ? ["idle", "go"] : null;
    case "scored":
      return toAward(moment.award);
    case "counted":
      return toCount(moment.show);
    case "undone":
      return ["idle", "undone"];
    default:
      return null;
  }
}

function onDeal({ scores: [yours, his] }: View, deals: boolean, target: number): Topic {
  const nearHome = (score: number) => target - score <= 20;
  if (nearHome(yours) && nearHome(his)) return "homeStretch";
  if (deals) return "myDeal";
  if (Math.abs(yours - his) < 20) return "yourDeal";
  return yours > his ? "behind" : nearHome(his) ? "yourDeal" : "ahead";
}

function toAward({ seat, part, points, lines }: Award): Reaction {
  if (seat !== QUINCY) {
    if (part === "heels") return ["idle", "yourHeels"];
    return points > 3 ? ["wince", "yourBig"] : ["idle", points > 1 ? "yourPoints" : null];
  }
  const topics: Record<string, Topic> = {
    heels: "myHeels",
    fifteen: "myFifteen",
    pair: "myPair",
    run: "myRun",
    thirty_one: "myThirtyOne",
  };
  return ["pleased", points > 4 ? "myBig" : (topics[lines[0].kind] ?? "myPoint")];
}

function toCount({ seat, verdict }: ShowView): Reaction {
  const { total, claim, muggins } = verdict!;
  if (total >= 24 && !muggins) return ["pleased", "perfect"];
  if (muggins) return ["idle", "muggins"];
  if (claim !== null) return ["idle", claim === total ? "rightCount" : "wrongCount"];
  if (seat === QUINCY) {
    if (!total) return ["wince", "myNothing"];
    return total >= 12 ? ["pleased", "myFineHand"] : ["idle", "myHand"];
  }
  if (!total) return ["idle", "yourNothing"];
  return total >= 12 ? ["wince", "yourFineHand"] : ["idle", "yourHand"];
}

function toEnding({ result }: View): Reaction {
  if (!result || result.winner === null) return ["idle", null];
  if (result.winner === QUINCY) return ["won", "won"];
  return ["lost", result.skunk === "none" ? "lost" : "skunked"];
}
