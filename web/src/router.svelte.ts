/** The address bar as state. */

class Router {
  #address = $state(location.pathname + location.search);

  constructor() {
    addEventListener("popstate", () => this.#follow());
  }

  get path(): string {
    return this.#address.split("?")[0];
  }

  /** One value of the query string. */
  query(name: string): string | null {
    return new URL(this.#address, location.origin).searchParams.get(name);
  }

  go(address: string, { replace = false } = {}): void {
    if (replace || address === this.#address) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
    this.#follow();
  }

  #follow(): void {
    this.#address = location.pathname + location.search;
  }
}

export const router = new Router();
