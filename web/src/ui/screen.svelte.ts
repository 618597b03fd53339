/** The shape of the window, and how much should move in it. */

import { prefersReducedMotion } from "svelte/motion";
import { MediaQuery } from "svelte/reactivity";
import { me } from "../player/guest.svelte";

const upright = new MediaQuery("(max-aspect-ratio: 23/20)");
const shortUpright = new MediaQuery("(max-height: 739px)");
const shortSideways = new MediaQuery("(max-height: 519px)");

const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

export const screen = {
  /** As classes: "wide" is a desktop, "low" a phone on its side, and "tall" anything upright. */
  get shape(): "wide" | "low" | "tall" | "tall short" {
    if (upright.current) return shortUpright.current ? "tall short" : "tall";
    return shortSideways.current ? "low" : "wide";
  },
  get upright(): boolean {
    return upright.current;
  },
  /** What the speed setting multiplies each wait by. */
  get pace(): number {
    return PACES[me.settings.speed];
  },
  /** Whether anything may move. */
  get motion(): boolean {
    return !prefersReducedMotion.current;
  },
  /** Whether cards and pegs travel, or are simply put in place. */
  get travel(): boolean {
    return this.motion && this.pace > 0;
  },
};
