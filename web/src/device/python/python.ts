/** The page's end of the Python worker. What is asked while it starts waits its turn. */

import { ApiError } from "../../api/http";
import type { Problem } from "../../api/protocol";
import type { Incoming, Outgoing } from "../../api/transport";
import { me } from "../../player/guest.svelte";
import type { FromPython, ToPython } from "./messages";

/** Pyodide reports some failures to start only in the console. */
const START_WITHIN = 180_000;
const STOPPED = "Quincy has stopped on this device. Your game is saved: please reload the page.";

type Settle = (answer: ApiError | string) => void;

class Python {
  /** It has started, so an answer will be prompt. */
  running = false;
  #worker: Worker | null = null;
  #ready: Promise<void> | null = null;
  #listeners: ((message: Incoming) => void)[] = [];
  #unanswered = new Map<string, Settle>();
  #lastId = 0;
  #timer = 0;

  /** Resolves once Quincy has been seen to think. `onfailure` is called if it ever fails. */
  start(onfailure: () => void): Promise<void> {
    return (this.#ready ??= new Promise((ready) => {
      const fail = () => {
        this.stop();
        onfailure();
      };
      this.#timer = window.setTimeout(fail, START_WITHIN);
      this.#worker = new Worker(new URL("./python.worker.ts", import.meta.url), { type: "module" });
      this.#worker.onerror = fail;
      this.#worker.onmessage = ({ data }: MessageEvent<FromPython>) => {
        if (data.kind === "message") this.#receive(JSON.parse(data.text));
        else if (data.kind === "answer") this.#unanswered.get(data.id)?.(data.text);
        else if (data.kind === "ready") ready();
        else if (data.kind === "started") {
          clearTimeout(this.#timer);
          this.running = true;
        } else {
          console.error(data.error);
          fail();
        }
      };
    }));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = this.#ready = null;
    this.running = false;
    for (const settle of this.#unanswered.values()) settle(new ApiError("failed", STOPPED));
  }

  listen(listener: (message: Incoming) => void): void {
    this.#listeners.push(listener);
  }

  /** As `Transport.ask`. */
  async ask(message: Outgoing | { type: "resume" }): Promise<void> {
    const guest = JSON.stringify({ name: me.guest?.name ?? me.name, settings: me.settings });
    await this.#call((id) => ({
      kind: "message",
      text: JSON.stringify({ ...message, id }),
      guest,
    }));
  }

  /** As a GET of this route. */
  async get<T>(address: string): Promise<T> {
    const answer = JSON.parse(await this.#call((id) => ({ kind: "get", id, address })));
    if (answer.type === "error") throw new ApiError((answer as Problem).code, answer.message);
    return answer;
  }

  #call(request: (id: string) => ToPython): Promise<string> {
    const id = String(++this.#lastId);
    return new Promise((resolve, reject) => {
      if (!this.#worker) return reject(new ApiError("failed", STOPPED));
      this.#unanswered.set(id, (answer) => {
        this.#unanswered.delete(id);
        if (answer instanceof ApiError) reject(answer);
        else resolve(answer);
      });
      this.#worker.postMessage(request(id));
    });
  }

  #receive(message: Incoming): void {
    if (message.type === "done") this.#unanswered.get(message.id)?.("");
    else if (message.type === "error" && message.id)
      this.#unanswered.get(message.id)?.(new ApiError(message.code, message.message));
    else for (const listener of this.#listeners) listener(message);
  }
}

export const python = new Python();
