/** Find me a game. It lasts through a reload, and on any screen, until the player is seated. */

import type { Found } from "../../../api/protocol";
import { socket } from "../../../api/socket.svelte";
import type { ApiError, Incoming } from "../../../api/transport";
import { notices } from "../../../player/notices.svelte";
import { Stored } from "../../../player/stored";
import { router } from "../../../ui/router.svelte";
import { ONLINE } from "../address";
import { timed, type Timed } from "../clock";

const WANTED = new Stored("tab", "cribbage.seeking");
const UNANSWERED = "You did not answer, so the search for a game has stopped.";

class Seeking {
  on = $state(!!WANTED.get());
  found = $state.raw<Timed<Found> | null>(null);
  /** While the server is being told, what it says may be from before. */
  #asking = 0;

  constructor() {
    socket.listen((message) => this.#receive(message));
  }

  startInLobby(): void {
    router.go(ONLINE);
    void this.turn(true);
  }

  async turn(on: boolean): Promise<void> {
    this.#keep(on);
    this.#asking++;
    try {
      await socket.ask({ type: "find_game", on });
    } catch (error) {
      const { code, message } = error as ApiError;
      // The welcome that follows a reconnect asks again.
      if (code !== "offline") this.#keep(!on);
      if (code !== "offline") notices.warn(message);
    }
    this.#asking--;
  }

  #keep(on: boolean): void {
    this.on = on;
    WANTED.set(on ? "on" : null);
    if (!on) this.found = null;
  }

  #receive(message: Incoming): void {
    if (message.type === "welcome") {
      this.found = null;
      if (message.games.some(({ online }) => online)) this.#keep(false);
      else if (this.on) void this.turn(true);
    } else if (message.type === "table") {
      this.#keep(false);
    } else if (message.type === "seeking") {
      const waited = this.found && performance.now() - this.found.receivedAt;
      const lapsed = waited && !this.found!.accepted && waited > 1000 * (this.found!.seconds - 2);
      if (!message.on && lapsed) notices.warn(UNANSWERED);
      if (!this.#asking) this.#keep(message.on);
      this.found = this.on && message.found ? timed(message.found) : null;
    }
  }
}

export const seeking = new Seeking();
