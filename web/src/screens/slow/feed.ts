/** What a table is given in place of the socket, for a game that is fetched. */

import type { ScoreSheet } from "../../api/protocol";
import { socket } from "../../api/socket.svelte";
import type { Incoming, Outgoing, Transport } from "../../api/transport";

export abstract class Feed implements Transport {
  #listeners: ((message: Incoming) => void)[] = [];

  get status(): Transport["status"] {
    return socket.status;
  }

  listen(listener: (message: Incoming) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  protected pass(message: Incoming): void {
    for (const listener of this.#listeners) listener(message);
  }

  abstract ask(message: Outgoing): Promise<void>;
  abstract reconnect(): void;
  abstract scoreSheet(game: string): Promise<ScoreSheet>;
}
