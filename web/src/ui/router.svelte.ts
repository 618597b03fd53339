/** The address bar as state. */

import { doubleTap } from "./doubleTap.svelte";

class Router {
  #address = $state(location.pathname + location.search);

  /** Hears of a step through the history while the old screen is still the one shown. */
  beforeStep = (): void => {};

  constructor() {
    addEventListener("popstate", () => (this.beforeStep(), this.#follow()));
  }

  get path(): string {
    return this.#address.split("?")[0];
  }

  /** What follows the "?", if there is one. */
  get search(): string | undefined {
    return this.#address.split("?")[1];
  }

  /** The path with its query string. */
  get address(): string {
    return this.#address;
  }

  /** How many of this site's entries lie behind this one in the history. */
  get depth(): number {
    return Number(history.state) || 0;
  }

  /** One value of the query string. */
  query(name: string): string | null {
    return new URL(this.#address, location.origin).searchParams.get(name);
  }

  go(address: string, { replace = false } = {}): void {
    if (replace || address === this.#address) history.replaceState(this.depth, "", address);
    else history.pushState(this.depth + 1, "", address);
    this.#follow();
  }

  /** A step back, or to `otherwise` if this is the first page visited. */
  back(otherwise = "/"): void {
    if (this.depth) history.back();
    else this.go(otherwise, { replace: true });
  }

  /** Adds the screen now shown to the history, which also undoes a step back from it. */
  stay(): void {
    history.pushState(this.depth + 1, "", this.#address);
  }

  #follow(): void {
    if (location.pathname !== this.path) doubleTap.guard();
    this.#address = location.pathname + location.search;
  }
}

export const router = new Router();
