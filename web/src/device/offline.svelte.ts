/** The "Play without a connection" switch, and how far it has got. */

import { socket } from "../api/socket.svelte";
import { Stored } from "../player/stored";
import * as files from "./files/files";
import { FILES_CHANNEL, type News } from "./files/messages";
import { python } from "./python/python";

/** "off", "on" or "ready". There is none until the player has chosen, or installed the app. */
const CHOICE = new Stored("browser", "cribbage.offline");
/** From tools/device-files.js. */
declare const DEVICE_MEGABYTES: number;
export const MEGABYTES = DEVICE_MEGABYTES;
const TRY_AGAIN = 15_000;
const CANNOT_RUN = "This browser could not start Quincy. It may be too old, or short of memory.";

class Offline {
  #choice = $state(CHOICE.get());
  /** Until it is ready. */
  stage = $state<"fetching" | "interrupted" | "preparing">("fetching");
  /** Of the download, from 0 to 1. */
  progress = $state(0);
  /** Why it is not working, in a sentence. Games then go through the server. */
  trouble = $state("");
  /** A newer release has been fetched, and waits for a moment between games. */
  updateWaiting = $state(false);
  #fetching = false;
  #timer = 0;

  get on(): boolean {
    return this.#choice === "on" || this.#choice === "ready";
  }

  /** A game can start with no connection. */
  get ready(): boolean {
    return this.#choice === "ready" && !this.trouble;
  }

  /** There may be games on this device. */
  get everOn(): boolean {
    return !!this.#choice;
  }

  start(): void {
    CHOICE.watch((choice) => this.#follow(choice));
    const installed = () => this.#choice || files.obstacle() || this.turn(true);
    addEventListener("appinstalled", installed);
    if (matchMedia("(display-mode: standalone)").matches) installed();
    if (files.obstacle()) return;
    new BroadcastChannel(FILES_CHANNEL).onmessage = ({ data }: MessageEvent<News>) => {
      if ("progress" in data) this.progress = Math.max(this.progress, data.progress);
      else if (!this.ready) this.trouble = files.NO_ROOM;
    };
    // A new release means a restarted server, and an interrupted download a lost connection.
    socket.listen(({ type }) => type === "welcome" && this.#fetch());
    if (this.#choice) this.#follow(this.#choice);
  }

  turn(on: boolean): void {
    CHOICE.set(on ? "on" : "off");
    // Otherwise the browser may clear it all away to make room. It may say no, or ask the player.
    if (on) void navigator.storage?.persist?.();
    this.#follow(on ? "on" : "off");
  }

  /** The choice was made here, in another tab, or on an earlier visit. */
  #follow(choice: string | null): void {
    this.#choice = choice;
    this.trouble = "";
    if (choice === "ready") void this.#startPython();
    else if (choice === "on") void this.#fetch();
    else {
      [this.stage, this.progress, this.updateWaiting] = ["fetching", 0, false];
      python.stop();
      void files.remove();
    }
  }

  async #fetch(): Promise<void> {
    if (!this.on || this.#fetching) return;
    clearTimeout(this.#timer);
    this.#fetching = true;
    try {
      if (!this.ready && !(await files.hasRoom())) return void (this.trouble = files.NO_ROOM);
      this.stage = "fetching";
      // With a whole release kept, the server need not be in reach.
      await files.download().catch(async (error) => {
        if (this.ready || !(await files.has("in use"))) throw error;
      });
      if (this.#choice === "on") await this.#prepare();
      else if (this.on) this.updateWaiting = await files.has("waiting");
    } catch {
      this.stage = "interrupted";
      if (!this.trouble) this.#timer = window.setTimeout(() => this.#fetch(), TRY_AGAIN);
    } finally {
      this.#fetching = false;
    }
  }

  async #prepare(): Promise<void> {
    this.stage = "preparing";
    await files.takeOver();
    if (this.#choice !== "on") return;
    // Not awaited, as it never resolves if it fails or is turned off.
    void this.#startPython().then(() => CHOICE.set((this.#choice = "ready")));
  }

  #startPython(): Promise<void> {
    return python.start(() => (this.trouble = CANNOT_RUN));
  }
}

export const offline = new Offline();
