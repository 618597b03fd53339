/** Things to tell the player that belong to no one screen. */

const KEPT = 12;
const BANNER_STAYS = 6000;

class Notices {
  /** The latest sentences for screen readers. */
  spoken = $state.raw<{ id: number; text: string }[]>([]);
  banner = $state("");
  #count = 0;
  #timer = 0;

  announce(text: string): void {
    if (text) this.spoken = [...this.spoken.slice(1 - KEPT), { id: this.#count++, text }];
  }

  /** Shows a sentence at the top of the window for a few seconds. */
  warn(text: string): void {
    this.banner = text;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.banner = ""), BANNER_STAYS);
  }
}

export const notices = new Notices();
