/** The one connection to the server, which reconnects by itself. */

import { ApiError, request } from "./http";
import type { ScoreSheet } from "./protocol";
import type { Incoming, Outgoing, Transport } from "./transport";

const PING_EVERY = 10_000;
const ANSWER_WITHIN = 6_000;
const RETRIES = [250, 500, 1000, 2000, 3000];
const RETRY_PAST_LIMIT = 10_000;
const BANNED = 4403;
const PAST_LIMIT = 4429;
const NOT_SENT = "There was no connection, so that was not done. Please try again.";
const NOT_ANSWERED = "The connection was lost, so that may not have been done.";

class Socket implements Transport {
  status = $state<Transport["status"]>("connecting");
  /** The server's own reason for turning this browser away, if it gave one. */
  refusal = $state("");

  #socket: WebSocket | null = null;
  #listeners: ((message: Incoming) => void)[] = [];
  /** How to settle each request that awaits its answer, by id. */
  #unanswered: Record<string, (error?: ApiError) => void> = {};
  #lastId = 0;
  #failures = 0;
  #connecting = false;
  /** The next ping, the wait for an answer, or the next try: only one is ever due. */
  #timer = 0;

  start(): void {
    const check = () => document.hidden || this.#checkConnection();
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    void this.#connect();
  }

  listen(listener: (message: Incoming) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  ask(message: Outgoing): Promise<void> {
    const id = String(++this.#lastId);
    return new Promise((resolve, reject) => {
      if (!this.#send({ ...message, id })) return reject(new ApiError("offline", NOT_SENT));
      this.#unanswered[id] = (error) => {
        delete this.#unanswered[id];
        if (error) reject(error);
        else resolve();
      };
    });
  }

  #send(message: Outgoing): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  scoreSheet(game: string): Promise<ScoreSheet> {
    return request("GET", `/games/${game}/scores`);
  }

  /** Connects afresh, as whichever guest the cookie now names. */
  reconnect(): void {
    this.#close();
    void this.#connect();
  }

  #checkConnection(): void {
    if (this.status === "open") this.#ping();
    else if (this.status === "lost") this.reconnect();
  }

  async #connect(): Promise<void> {
    if (this.#connecting) return;
    this.#connecting = true;
    try {
      await request("POST", "/guest");
    } catch (error) {
      const { code, message } = error as ApiError;
      this.refusal = code === "offline" ? "" : message;
      return this.#lost(code === "too_many" ? PAST_LIMIT : 0);
    } finally {
      this.#connecting = false;
    }
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v2/socket`);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lost(code);
    this.#socket = socket;
    this.#after(ANSWER_WITHIN, () => this.#lost());
  }

  #receive(message: Incoming): void {
    if (message.type === "welcome") {
      this.status = "open";
      this.refusal = "";
      this.#failures = 0;
    } else if (message.type === "done") {
      this.#unanswered[message.id]?.();
    } else if (message.type === "error") {
      if (message.id) this.#unanswered[message.id]?.(new ApiError(message.code, message.message));
      else if (this.status !== "open") this.refusal = message.message;
    }
    this.#after(PING_EVERY, () => this.#ping());
    for (const listener of this.#listeners) listener(message);
  }

  #ping(): void {
    this.#send({ type: "ping" });
    this.#after(ANSWER_WITHIN, () => this.#lost());
  }

  #lost(code = 0): void {
    this.#close();
    this.status = code === BANNED ? "banned" : "lost";
    if (code === BANNED) return;
    const wait = RETRIES[Math.min(this.#failures++, RETRIES.length - 1)];
    // The jitter keeps a restarted server from meeting everyone at once.
    const jitter = 1 + Math.random() / 2;
    this.#after((code === PAST_LIMIT ? RETRY_PAST_LIMIT : wait) * jitter, () => this.#connect());
  }

  #close(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    for (const settle of Object.values(this.#unanswered))
      settle(new ApiError("offline", NOT_ANSWERED));
  }

  #after(wait: number, run: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(run, wait);
  }
}

export const socket = new Socket();
