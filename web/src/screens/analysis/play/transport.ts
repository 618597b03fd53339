/** Runs a game that nothing stores. This tab holds its moves, and sends them with each new one. */

import { ApiError, request } from "../../../api/http";
import type { PlayedOn, ScoreSheet } from "../../../api/protocol";
import type { Incoming, Outgoing, Transport } from "../../../api/transport";
import { Stored } from "../../../player/stored";

export class PlayOnTransport implements Transport {
  /** There is no connection to lose: a request that fails is sent again. */
  readonly status = "open";
  #listeners = new Set<(message: Incoming) => void>();
  #sheet: ScoreSheet | null = null;
  #stored: Stored;
  #moves: string;

  /** `search` has the position, the seed and the level. */
  constructor(private readonly search: string) {
    this.#stored = new Stored("tab", `cribbage.playOn.${search}`);
    this.#moves = this.#stored.get() ?? "";
  }

  get path(): string {
    return `/analysis/play?${this.search}&moves=${this.#moves}`;
  }

  /** With the answer to `path`. */
  begin(answer: PlayedOn): void {
    this.#take(answer, [answer.snapshot]);
  }

  async ask(message: Outgoing): Promise<void> {
    if (message.type !== "act") return;
    const action = encodeURIComponent(JSON.stringify(message.action));
    const answer = await request<PlayedOn>("GET", `${this.path}&action=${action}`).catch(
      (error: ApiError) => {
        throw error.code === "offline" ? new ApiError("wait", error.message) : error;
      },
    );
    this.#take(answer, [...answer.updates, ...(answer.hint ? [answer.hint] : [])]);
  }

  listen(listener: (message: Incoming) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  reconnect(): void {
    void request<PlayedOn>("GET", this.path).then((answer) => this.begin(answer));
  }

  async scoreSheet(): Promise<ScoreSheet> {
    return this.#sheet!;
  }

  #take({ moves, sheet }: PlayedOn, messages: Incoming[]): void {
    this.#stored.set((this.#moves = moves));
    this.#sheet = sheet;
    for (const message of messages) this.#listeners.forEach((listener) => listener(message));
  }
}
