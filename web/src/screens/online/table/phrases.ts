import type { Say } from "../../../api/protocol";

export type Phrase = Say["phrase"];

export const PHRASES: Record<Phrase, string> = {
  hello: "Hello!",
  good_luck: "Good luck!",
  nice_hand: "Nice hand!",
  well_played: "Well played!",
  ouch: "Ouch!",
  one_moment: "One moment…",
  thanks: "Thank you!",
  good_game: "Good game!",
};
