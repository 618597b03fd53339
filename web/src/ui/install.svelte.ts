/** The browser's offer to install the game as an app. */

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

class Installer {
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
