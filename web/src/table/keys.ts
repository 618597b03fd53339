/** The table's keyboard, and where its focus goes. */

import { me } from "../player/guest.svelte";
import { focusOn } from "../ui/focus";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function dialogIsOpen(): boolean {
  return !!document.querySelector("dialog[open]");
}

/** `keys` says what each lower-case letter, and "escape", does. A field for a number lets them through. */
export function onKey(event: KeyboardEvent, keys: Record<string, () => void>): void {
  if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
  const target = event.target as Element;
  const typing = target.matches("input, textarea, select");
  if (dialogIsOpen() || (typing && !target.matches("[inputmode=numeric]"))) return;
  const key = event.key.toLowerCase();
  if (event.key in ARROWS) {
    if (focusNeighbour(ARROWS[event.key])) event.preventDefault();
  } else if (Object.hasOwn(keys, key) && (key === "escape" || me.settings.letter_keys)) {
    event.preventDefault();
    if (!event.repeat) keys[key]();
  }
}

function focusNeighbour(step: number): boolean {
  const cards = [...document.querySelectorAll<HTMLElement>("[data-hand] button")];
  const at = cards.indexOf(document.activeElement as HTMLElement);
  const next = at < 0 ? cards.at(step > 0 ? 0 : -1) : cards.at((at + step) % cards.length);
  next?.focus();
  return !!next;
}

/** Puts the focus on a control marked `data-next`, unless it is on one already. */
export function focusNextMove(): void {
  if (dialogIsOpen() || document.activeElement?.matches("[data-next]:not([inert] *)")) return;
  const next = document.querySelector<HTMLElement>("[data-next]:not([inert] *)");
  if (next) focusOn(next);
}
