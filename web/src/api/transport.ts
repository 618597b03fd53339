import type { Protocol, ScoreSheet } from "./protocol";

export type { ApiError } from "./http";
export type Incoming = Protocol["server"];
export type Outgoing = Protocol["client"];

/** How a table reaches whatever runs its game. */
export interface Transport {
  /** Reactive. */
  readonly status: "connecting" | "open" | "lost" | "banned";
  /**
   * Resolves once the request has been carried out, and listeners have heard its effects.
   * Rejects with an `ApiError`, whose code is "offline" if there is no connection or it was lost
   * before the answer. Whoever asked shows the error: nobody else does.
   */
  ask(message: Outgoing): Promise<void>;
  /** Hears every message until the returned function is called. Each reconnect brings a `welcome`. */
  listen(listener: (message: Incoming) => void): () => void;
  /** Connects afresh, which brings a snapshot of each game in play. */
  reconnect(): void;
  /** Rejects with a sentence fit to show the player. */
  scoreSheet(game: string): Promise<ScoreSheet>;
}
