/** The player, and their settings. A change shows at once and is saved behind the scenes. */

import { request, type ApiError } from "../api/http";
import { USUAL_GAME, type Guest, type Settings } from "../api/protocol";
import { socket } from "../api/socket.svelte";
import { notices } from "./notices.svelte";
import { Stored } from "./stored";

const { game, target } = USUAL_GAME;
/** These stand in until the server's welcome. A guest kept by an older release has no choice. */
const BEFORE_WELCOME = {
  sound: false,
  speed: "normal",
  choice: { game, target, match: null },
} as Settings;
const RETRY = 2000;
const LAST_KNOWN = new Stored("browser", "cribbage.guest");
/** Shared by every tab, so that whichever is open when the server comes back sends the latest. */
const UNSAVED = new Stored("browser", "cribbage.unsavedSettings");

class Me {
  guest = $state.raw<Guest | null>(null);
  /** A change could not be saved, and is being tried again. */
  waitingToSave = $state(false);
  #unsaved = $state.raw(UNSAVED.json<Partial<Settings>>() ?? {});
  #saving: Promise<void> = Promise.resolve();

  readonly settings: Settings = $derived({
    ...BEFORE_WELCOME,
    ...this.guest?.settings,
    ...this.#unsaved,
  });

  constructor() {
    socket.listen((message) => {
      if (message.type === "welcome" || message.type === "guest") this.#know(message.guest);
      if (message.type === "welcome") void this.saved();
    });
    UNSAVED.watch(() => (this.#unsaved = UNSAVED.json() ?? {}));
  }

  /** Until the server's welcome, be the guest that it last described. */
  recall(): void {
    this.guest ??= LAST_KNOWN.json();
  }

  /** The name on the player's own slate. */
  get name(): string {
    return this.guest?.named ? this.guest.name : "You";
  }

  change(settings: Partial<Settings>): void {
    this.#hold({ ...this.#unsaved, ...settings });
    void this.saved();
  }

  /** Resolves once the changes so far are saved or refused, however long the server is away. */
  saved(): Promise<void> {
    return (this.#saving = this.#saving.then(() => this.#save()));
  }

  /** Throws `ApiError` for a name that cannot be had. */
  async rename(name: string): Promise<void> {
    this.#know(await request<Guest>("PATCH", "/guest", { name }));
  }

  #know(guest: Guest): void {
    this.guest = guest;
    LAST_KNOWN.set(JSON.stringify(guest));
  }

  #hold(unsaved: Partial<Settings>): void {
    this.#unsaved = unsaved;
    UNSAVED.set(Object.keys(unsaved).length ? JSON.stringify(unsaved) : null);
  }

  async #save(): Promise<void> {
    while (Object.keys(this.#unsaved).length) {
      const settings = this.#unsaved;
      try {
        this.#know(await request<Guest>("PATCH", "/guest", { settings }));
      } catch (error) {
        const { temporary, message } = error as ApiError;
        this.waitingToSave = temporary;
        if (temporary) {
          await new Promise((retry) => setTimeout(retry, RETRY));
          continue;
        }
        notices.warn(`That setting was not changed. ${message}`);
      }
      if (this.#unsaved === settings) this.#hold({});
    }
    this.waitingToSave = false;
  }
}

export const me = new Me();
