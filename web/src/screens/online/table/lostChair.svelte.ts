/** Tells a player what it cost to leave a table of three or four, or to run out of time there. */

import { socket } from "../../../api/socket.svelte";
import type { ApiError, Incoming } from "../../../api/transport";
import { notices } from "../../../player/notices.svelte";
import { Stored } from "../../../player/stored";
import { costOf } from "./lastWord";

/** The game whose ending this browser has yet to hear. Whoever was away is sent no word unasked. */
const UNHEARD = new Stored("browser", "cribbage.largerTable");

class LostChair {
  /** It stays until it is dismissed, since its reader was not looking. */
  words = $state("");

  constructor() {
    socket.listen((message) => this.#receive(message));
  }

  dismiss(): void {
    this.words = "";
    UNHEARD.set(null);
  }

  #receive(message: Incoming): void {
    if (message.type === "welcome") {
      const game = UNHEARD.get();
      if (game && !message.games.some(({ online }) => online)) this.#ask(game);
    } else if (message.type === "table") {
      this.words = "";
      UNHEARD.set(message.players.length > 2 ? message.game : null);
    } else if (message.type === "left_table") {
      const { departure } = message;
      if (departure && departure.why !== "left") return void (this.words = costOf(departure));
      if (departure) notices.warn(costOf(departure));
      this.dismiss();
    }
  }

  /** Leaving a table that one has left already changes nothing, and brings its `left_table`. */
  #ask(game: string): void {
    socket.ask({ type: "leave", game }).catch(({ temporary }: ApiError) => {
      if (!temporary) UNHEARD.set(null);
    });
  }
}

export const lostChair = new LostChair();
