/** Sends finished games to the server whenever it is in reach. Sending one twice does no harm. */

import { untrack } from "svelte";
import { request, type ApiError } from "../api/http";
import type { DeviceGame, Received } from "../api/protocol";
import { socket } from "../api/socket.svelte";
import { me } from "../player/guest.svelte";
import * as games from "./games";
import { refreshLastKnown } from "./lastKnown";
import * as lastTable from "./lastTable";

/** How many sent games stay on the device, to be reviewed without a connection. */
const COPIES = 100;
const TRY_AGAIN = 10_000;
/** The answers that are about the game, and not about the connection or the guest. */
const REFUSALS = ["illegal", "malformed", "unavailable"];

const endOf = ({ game }: games.Kept) => game.result?.ended_at ?? game.started_at;

function asSent(game: games.SavedGame): DeviceGame {
  const { id, level, seed, rules, match = null, log, started_at, result } = game;
  const times = { started_at, ended_at: result!.ended_at, sent_at: Date.now() / 1000 };
  return { id, level, seed, rules, match, log, ...times };
}

class Sending {
  /** Newest first. */
  #kept = $state.raw<games.Kept[]>([]);
  readonly waiting = $derived(this.#kept.filter((k) => k.game.result && !k.sent && !k.refusal));
  readonly refused = $derived(this.#kept.filter(({ refusal }) => refusal));
  /** Changes whenever the server has taken some in, so that lists can be asked for again. */
  arrivals = $state(0);
  #queue: Promise<void> | undefined;
  #timer = 0;
  /** A refusal may have been the server's own fault, so each is tried again once a launch. */
  #tried: string[] = [];
  #others: BroadcastChannel | undefined;

  /** A second call only sends what is due, and asks for the figures again. */
  start(): void {
    this.#soon();
    if (this.#others) return;
    this.#others = new BroadcastChannel(games.GAMES_CHANNEL);
    this.#others.onmessage = ({ data }) => data.over && this.#soon();
    socket.listen(({ type }) => (type === "welcome" || type === "guest") && this.#soon());
  }

  async remove(ids: string[]): Promise<void> {
    if (!ids.length) return;
    await games.remove(ids);
    lastTable.forget(ids);
    await this.#read();
  }

  #soon(): void {
    clearTimeout(this.#timer);
    this.#queue = Promise.resolve(this.#queue)
      .then(() => this.#sendAll())
      .catch(() => void (this.#timer = window.setTimeout(() => this.#soon(), TRY_AGAIN)));
  }

  async #read(): Promise<void> {
    const before = this.waiting.length;
    this.#kept = (await games.all()).sort((a, b) => endOf(b) - endOf(a));
    if (this.waiting.length < before) this.arrivals++;
  }

  async #sendAll(): Promise<void> {
    await this.#read();
    if (socket.status !== "open") return;
    await this.#clearAway();
    const again = this.refused.filter(({ game }) => game.result && !this.#tried.includes(game.id));
    const due = [...this.waiting, ...again].reverse();
    try {
      for (const { game } of due) await this.#send(game);
    } finally {
      await this.#read();
    }
    if (due.length) this.#others!.postMessage({ over: true });
    await refreshLastKnown();
  }

  /** Old copies, and whatever the player has erased since, on this device or another. */
  async #clearAway(): Promise<void> {
    const erasedAt = me.guest?.erased_at ?? 0;
    const old = this.#kept.filter(({ sent }) => sent).slice(COPIES);
    const erased = this.#kept.filter((kept) =>
      kept.sent || (kept.refusal && kept.game.result)
        ? (kept.erasedAt ?? 0) < erasedAt
        : kept.refusal && endOf(kept) < erasedAt,
    );
    await this.remove([...old, ...erased].map(({ game }) => game.id));
  }

  async #send(game: games.SavedGame): Promise<void> {
    const erasedAt = me.guest?.erased_at;
    try {
      const { kept } = await request<Received>("POST", "/device-games", asSent(game));
      await (kept ? games.mark(game.id, { sent: true, erasedAt }) : this.remove([game.id]));
    } catch (error) {
      const { code, message } = error as ApiError;
      if (!REFUSALS.includes(code)) throw error;
      await games.mark(game.id, { refusal: message, erasedAt });
    }
    this.#tried.push(game.id);
  }
}

export const sending = new Sending();

/** Keeps figures from the server up with the games sent to it. Call it as a component is set up. */
export function refetchOnArrival(query: { refetch(): void }): void {
  const before = sending.arrivals;
  $effect(() => void (sending.arrivals > before && untrack(() => query.refetch())));
}
