/** One slow game. What the player missed is played out as if live, and waits at each count. */

import { ApiError, request } from "../../api/http";
import type { ScoreSheet, SlowTable, Update } from "../../api/protocol";
import type { Outgoing } from "../../api/transport";
import { adoptSeal, valueFor } from "../../player/seals";
import { GameState } from "../../table/state/gameState.svelte";
import { doubleTap } from "../../ui/doubleTap.svelte";
import { screen } from "../../ui/screen.svelte";
import { timed, type Timed } from "../online/clock";
import { Feed } from "./feed";

/** The table is seen as it was left before anything on it moves. */
const FIRST_LOOK = 900;
const NOT_SENT = "There is no connection. Keep this open, and your move will be sent.";

export class SlowGame extends Feed {
  readonly gameState: GameState = new GameState(this, () => true);
  details = $state.raw<Timed<SlowTable> | null>(null);
  /** Why it could not be fetched. */
  trouble = $state.raw<ApiError | null>(null);
  /** The player has made a move on this visit. */
  hasMoved = $state(false);
  /** They begin with the step on from a count that the player is still reading. */
  #held = $state.raw<readonly Update[]>([]);
  #readings: number[] = [];
  #received: number | null = null;
  #isOpening = true;
  #seen = -1;

  constructor(readonly id: string) {
    super();
  }

  /** There is more to show of what has happened already. */
  get isBehind(): boolean {
    return !!this.#held.length || !this.gameState.isStill;
  }

  async fetch(): Promise<void> {
    const after = this.#received === null ? "" : `?after=${this.#received}`;
    try {
      this.#take(await request<SlowTable>("GET", `/slow/${this.id}${after}`));
      this.trouble = null;
    } catch (error) {
      this.trouble = error as ApiError;
    }
  }

  async ask(message: Outgoing): Promise<void> {
    if (message.type !== "act") return;
    const { after, action } = message;
    if (action.kind === "next") return this.#release(1);
    const next = this.details?.next_fingerprint;
    const move = { after, action, next_value: next ? valueFor(next) : "" };
    const answer = await request<SlowTable>("POST", `/slow/${this.id}/moves`, move).catch(
      (error: ApiError) => {
        // The table sends again what must wait, but leaves "offline" to a socket's reconnect.
        throw error.code === "offline" ? new ApiError("wait", NOT_SENT) : error;
      },
    );
    this.hasMoved = true;
    this.#take(answer);
  }

  reconnect(): void {
    void this.fetch();
  }

  scoreSheet(game: string): Promise<ScoreSheet> {
    return request("GET", `/games/${game}/scores`);
  }

  skip(): void {
    doubleTap.guard();
    this.#release(Infinity);
    this.gameState.catchUp();
  }

  /** Tells the server how far the player has got, for their next visit on any device. */
  async noteSeen(hasNote = false): Promise<void> {
    const { number } = this.gameState.sync;
    // Someone who has left a table of three or four is sent no further number.
    if (number === this.#seen && !hasNote && !this.details?.departure) return;
    this.#seen = number;
    await request("POST", `/slow/${this.id}/seen`, { number }).catch(() => (this.#seen = -1));
  }

  async giveUp(): Promise<void> {
    await request("POST", `/slow/${this.id}/leave`);
    await this.fetch();
    this.skip();
  }

  #take(table: SlowTable): void {
    const { snapshot, updates, readings } = table;
    if (snapshot && this.#received === null) {
      adoptSeal(this.id, snapshot.fingerprint, table.seat, table.value);
      this.#received = snapshot.number;
      this.pass(snapshot);
      setTimeout(() => ((this.#isOpening = false), this.#release(0)), FIRST_LOOK * screen.pace);
    }
    // Answers can overtake each other.
    if (table.number < (this.details?.number ?? 0)) return;
    this.details = timed(table);
    this.#held = [...this.#held, ...updates.filter(({ number }) => number > this.#received!)];
    this.#readings.push(...readings);
    this.#received = table.number;
    if (!this.#isOpening) this.#release(0);
  }

  /** Passes updates on, through as many counts as the player has `read`. */
  #release(read: number): void {
    while (this.#held.length && (!this.#readings.includes(this.#held[0].number) || read-- > 0)) {
      const [update, ...rest] = this.#held;
      this.#held = rest;
      this.pass(update);
    }
  }
}
