/** What the title screen and the menu offer, in order. */

import { router } from "../router.svelte";
import { dialogs } from "./dialogs/open.svelte";
import { quincy } from "./quincy/game.svelte";

export interface Entry {
  label: string;
  /** "play" is a large button beside Play, and "title" one of the small ones under it. */
  places: ("play" | "title" | "menu")[];
  run: () => void;
  /** Hides it while false. */
  when?: () => boolean;
}

const atQuincysTable = () => quincy.seated && router.path === "/";

const ENTRIES: Entry[] = [
  { label: "New game", places: ["menu"], run: () => quincy.restart(), when: atQuincysTable },
  { label: "Settings", places: ["title", "menu"], run: () => dialogs.open("settings") },
  { label: "Statistics", places: ["title", "menu"], run: () => dialogs.open("statistics") },
  { label: "Rules", places: ["title", "menu"], run: () => dialogs.open("rules") },
  { label: "Title screen", places: ["menu"], run: () => quincy.standUp(), when: atQuincysTable },
];

export function entriesFor(place: Entry["places"][number]): Entry[] {
  return ENTRIES.filter((entry) => entry.places.includes(place) && (entry.when?.() ?? true));
}
