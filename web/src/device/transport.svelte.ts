/**
 * Reaches the game against the computer, wherever it runs. A game or a match belongs to the server
 * or to the device, and never moves. New ones start on the device whenever it is ready.
 */

import { request, type ApiError } from "../api/http";
import type { ScoreSheet, Snapshot } from "../api/protocol";
import { socket } from "../api/socket.svelte";
import type { Incoming, Outgoing, Transport } from "../api/transport";
import { me } from "../player/guest.svelte";
import { notices } from "../player/notices.svelte";
import { Stored } from "../player/stored";
import * as lastTable from "./lastTable";
import { offline } from "./offline.svelte";
import { python } from "./python/python";

/** A game on the server that a game on the device replaced, until the server has been told. */
const REPLACED = new Stored("browser", "cribbage.replacedGame");
/** The same game, for good: a match left between games has nothing for the server to abandon. */
const LEFT = new Stored("browser", "cribbage.leftGame");
const TRY_AGAIN = 2000;

export class QuincyTransport implements Transport {
  onDevice = $state(false);
  /** No game has been put on the table yet, so either side may offer one. */
  #vacant = true;
  #listeners: ((message: Incoming) => void)[] = [];

  constructor(private readonly isResumable: (snapshot: Snapshot) => boolean) {
    socket.listen((message) => this.#fromServer(message));
    python.listen((message) => this.#fromDevice(message));
  }

  get status(): Transport["status"] {
    return this.onDevice ? "open" : socket.status;
  }

  /** For a launch with the device ready. Resolves once any game there has been sent. */
  async startOnDevice(): Promise<void> {
    this.onDevice = true;
    const resumed = this.#resume();
    const last = lastTable.recall();
    if (last?.drawable) this.#fromDevice(last.snapshot);
    else if (last && this.isResumable(last.snapshot)) await resumed;
  }

  /** For when the device is turned off, or fails. Its game waits there. */
  backToServer(): void {
    if (!this.onDevice) return;
    this.onDevice = false;
    socket.reconnect();
  }

  async ask(message: Outgoing): Promise<void> {
    if (message.type !== "new_game") return (this.onDevice ? python : socket).ask(message);
    this.#vacant = false;
    if (!offline.ready) {
      // The server takes the level and house rules from the saved settings.
      await me.saved();
      return socket.ask(message);
    }
    if (!this.onDevice && message.replacing) {
      REPLACED.set(message.replacing);
      LEFT.set(message.replacing);
      this.#abandonReplaced();
    }
    this.onDevice = true;
    return python.ask(message);
  }

  listen(listener: (message: Incoming) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  reconnect(): void {
    if (this.onDevice) void this.#resume();
    else socket.reconnect();
  }

  scoreSheet(game: string): Promise<ScoreSheet> {
    return request("GET", `/games/${game}/scores`);
  }

  #resume(): Promise<void> {
    return python.ask({ type: "resume" }).catch(({ code, message }: ApiError) => {
      notices.warn(message);
      if (code === "wait") setTimeout(() => this.#resume(), TRY_AGAIN);
    });
  }

  #abandonReplaced(): void {
    const game = REPLACED.get();
    if (!game) return;
    socket.ask({ type: "abandon", game }).then(
      () => REPLACED.set(null),
      ({ temporary }: ApiError) => temporary || REPLACED.set(null),
    );
  }

  #fromServer(message: Incoming): void {
    if (message.type === "welcome") this.#abandonReplaced();
    if (message.type === "snapshot" && message.rules.solo && this.onDevice && this.#vacant) {
      const { deal, match } = message.view;
      const begun = deal || (match && match.number > 1);
      const left = [REPLACED.get(), LEFT.get()].includes(message.game);
      if (begun && !left && this.isResumable(message)) this.onDevice = false;
    }
    if (!this.onDevice) this.#pass(message);
  }

  #fromDevice(message: Incoming): void {
    lastTable.remember(message);
    if (message.type === "snapshot") {
      if (this.#vacant && !this.isResumable(message)) return;
      // Another tab has just started it.
      if (message.number === 0) this.onDevice = true;
    }
    // Quincy's move could not be saved.
    if (message.type === "error" && message.code === "wait")
      setTimeout(() => this.#resume(), TRY_AGAIN);
    if (this.onDevice) this.#pass(message);
  }

  #pass(message: Incoming): void {
    if (message.type === "snapshot" && message.rules.solo) this.#vacant = false;
    for (const listener of this.#listeners) listener(message);
  }
}
