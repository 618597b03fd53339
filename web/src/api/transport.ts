import type { Protocol, ScoreSheet } from "./protocol";

export type Incoming = Protocol["server"];
export type Outgoing = Protocol["client"];

/** How a table reaches whatever runs its game. */
export interface Transport {
  /** Reactive. */
  readonly status: "connecting" | "open" | "lost" | "banned";
  /** False if there is no connection, and nothing was sent. */
  send(message: Outgoing): boolean;
  /** Hears every message until the returned function is called. Each reconnect brings a `welcome`. */
  listen(listener: (message: Incoming) => void): () => void;
  /** Connects afresh, which brings a snapshot of each game in play. */
  reconnect(): void;
  /** Rejects with a sentence fit to show the player. */
  scoreSheet(game: string): Promise<ScoreSheet>;
}
