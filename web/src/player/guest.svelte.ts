/** The player, and their settings. A change shows at once and is saved behind the scenes. */

import { request, type ApiError } from "../api/http";
import type { Guest, Settings } from "../api/protocol";
import { socket } from "../api/socket.svelte";

/** Stands in only until the server's welcome, while no screen is drawn. */
const BEFORE_WELCOME = { sound: false, speed: "normal" } as Settings;
const RETRY = 2000;

class Me {
  guest = $state.raw<Guest | null>(null);
  #unsaved = $state.raw<Partial<Settings>>({});
  #saving: Promise<void> = Promise.resolve();

  readonly settings: Settings = $derived({
    ...(this.guest?.settings ?? BEFORE_WELCOME),
    ...this.#unsaved,
  });

  constructor() {
    socket.listen((message) => {
      if (message.type === "welcome" || message.type === "guest") this.guest = message.guest;
    });
  }

  /** The name on the player's own slate. */
  get name(): string {
    return this.guest?.named ? this.guest.name : "You";
  }

  change(settings: Partial<Settings>): void {
    this.#unsaved = { ...this.#unsaved, ...settings };
    void this.saved();
  }

  /** Resolves once the changes so far have been sent. */
  saved(): Promise<void> {
    return (this.#saving = this.#saving.then(() => this.#save()));
  }

  /** Throws `ApiError` for a name that cannot be had. */
  async rename(name: string): Promise<void> {
    this.guest = await request<Guest>("PATCH", "/guest", { name });
  }

  async #save(): Promise<void> {
    const settings = this.#unsaved;
    if (!Object.keys(settings).length) return;
    try {
      this.guest = await request<Guest>("PATCH", "/guest", { settings });
    } catch (error) {
      if ((error as ApiError).temporary) return void setTimeout(() => this.saved(), RETRY);
    }
    if (this.#unsaved === settings) this.#unsaved = {};
  }
}

export const me = new Me();
