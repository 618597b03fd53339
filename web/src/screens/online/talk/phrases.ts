import type { Person, Say } from "../../../api/protocol";
import { me } from "../../../player/guest.svelte";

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

export function isMuted({ id }: Person): boolean {
  return !!me.guest?.muted.some((each) => each.id === id);
}

export function isBlocked({ id }: Person): boolean {
  return !!me.guest?.blocked.some((each) => each.id === id);
}
