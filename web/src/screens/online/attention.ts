/** Ways to reach a player who is looking elsewhere. */

import { playSound } from "../../art/sound";

const TITLE = document.title;

export function nudge(): void {
  playSound("points");
  // A browser refuses, with an error, to vibrate a page that has not been touched.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 80, 120]);
}

/** Puts words on the browser's tab, until the returned function is called. */
export function flagTab(words: string): () => void {
  document.title = `${words} · ${TITLE}`;
  return () => (document.title = TITLE);
}
