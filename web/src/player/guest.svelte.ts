/** The player, and their settings. A change shows at once and is saved behind the scenes. */

import { request, type ApiError } from "../api/http";
import type { Guest, Settings } from "../api/protocol";
import { socket } from "../api/socket.svelte";
import { notices } from "./notices.svelte";

/** Stands in only until the server's welcome, while no screen is drawn. */
const BEFORE_WELCOME = { sound: false, speed: "normal" } as Settings;
const RETRY = 2000;

class Me {
  guest = $state.raw<Guest | null>(null);
  /** A change could not be saved, and is being tried again. */
  waitingToSave = $state(false);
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

  /** Resolves once the changes so far are saved or refused, however long the server is away. */
  saved(): Promise<void> {
    return (this.#saving = this.#saving.then(() => this.#save()));
  }

  /** Throws `ApiError` for a name that cannot be had. */
  async rename(name: string): Promise<void> {
    this.guest = await request<Guest>("PATCH", "/guest", { name });
  }

  async #save(): Promise<void> {
    while (Object.keys(this.#unsaved).length) {
      const settings = this.#unsaved;
      try {
        this.guest = await request<Guest>("PATCH", "/guest", { settings });
        this.waitingToSave = false;
      } catch (error) {
        const { temporary, message } = error as ApiError;
        this.waitingToSave = temporary;
        if (temporary) {
          await new Promise((retry) => setTimeout(retry, RETRY));
          continue;
        }
        notices.warn(`That setting was not changed. ${message}`);
      }
      if (this.#unsaved === settings) this.#unsaved = {};
    }
  }
}

export const me = new Me();
