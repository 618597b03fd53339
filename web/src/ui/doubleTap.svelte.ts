/**
 * Keeps the second half of a double tap from pressing whatever has come under the finger.
 * `TapShield` takes that tap. A dialog lies above it, and a card moves, so those ask for themselves.
 */

import { untrack } from "svelte";

/** The usual limit of a double click, in milliseconds. */
const WINDOW = 500;
/** How far apart its two halves may land, in pixels. */
export const RADIUS = 40;
const EVERYTHING = "*";

class DoubleTap {
  #guarded = $state<string | null>(null);
  #tap = $state.raw<{ x: number; y: number; time: number } | null>(null);
  #timer = 0;

  constructor() {
    const capture = { capture: true };
    const follow = ({ clientX, clientY }: PointerEvent) => {
      const tap = this.#tap;
      if (tap && Math.hypot(clientX - tap.x, clientY - tap.y) > RADIUS) this.#end();
    };
    addEventListener("pointerdown", follow, capture);
    addEventListener("pointermove", follow, capture);
    addEventListener("click", (click) => this.#note(click), capture);
    addEventListener("keydown", (key) => this.#onKey(key), capture);
  }

  /**
   * Call it when a press has taken effect. It guards every control, or only the one
   * named. A key, or a pointer somewhere else, is no double tap and ends the guard at once.
   */
  guard(control = EVERYTHING): void {
    const tap = untrack(() => this.#tap);
    const left = tap ? tap.time + WINDOW - performance.now() : 0;
    if (left <= 0) return;
    this.#guarded = control;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.#guarded = null), left);
  }

  /** Where a tap must press nothing, if anywhere. */
  get place(): { x: number; y: number } | null {
    return this.blocks() ? this.#tap : null;
  }

  blocks(control = EVERYTHING): boolean {
    return this.#guarded === EVERYTHING || this.#guarded === control;
  }

  #note({ detail, clientX, clientY }: MouseEvent): void {
    // A click made by a key has no count.
    if (detail) this.#tap = { x: clientX, y: clientY, time: performance.now() };
  }

  #onKey(event: KeyboardEvent): void {
    // The focus moves on with each press, so a held Enter would press one button after another.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    this.#end();
  }

  #end(): void {
    this.#tap = this.#guarded = null;
  }
}

export const doubleTap = new DoubleTap();
