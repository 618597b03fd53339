/** The browser's offer to install the game as an app. */

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Only Apple's browsers have `standalone`. A Mac, with no touch screen, copies its cookies over. */
function onApple(): "browser" | "app" | null {
  if (!("standalone" in navigator && navigator.maxTouchPoints)) return null;
  return navigator.standalone ? "app" : "browser";
}

class Installer {
  /** An iPhone or iPad makes no offer, and keeps the app's cookies apart from the browser's. */
  readonly apple = onApple();
  #offer = $state.raw<InstallPrompt | null>(null);

  constructor() {
    addEventListener("beforeinstallprompt", (offer) => {
      // Otherwise Chrome lays its own bar over the shelf.
      offer.preventDefault();
      this.#offer = offer as InstallPrompt;
    });
    addEventListener("appinstalled", () => (this.#offer = null));
  }

  get offered(): boolean {
    return !!this.#offer;
  }

  /** An offer can be taken up once. If the player says no, the browser makes another. */
  install(): void {
    void this.#offer?.prompt();
    this.#offer = null;
  }
}

export const installer = new Installer();
