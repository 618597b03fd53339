/** A game that the player is watching. It is asked after each second, and followed into a rematch. */

import { request, type ApiError } from "../../api/http";
import type { ScoreSheet, Watched } from "../../api/protocol";
import { GameState } from "../../table/state/gameState.svelte";
import { Feed } from "../slow/feed";

const ASK_EVERY = 1000;
const ENDING_STAYS = 6000;
/** A watcher who has fallen this many actions behind the players is brought level. */
const FAR_BEHIND = 25;

export class Watching extends Feed {
  readonly gameState: GameState = new GameState(this, () => true, { isWatching: true });
  players = $state.raw<Watched["players"]>([]);
  /** Null until the first answer, and then whether there has been a game to watch. */
  found = $state<boolean | null>(null);
  refusal = $state("");
  #levelAt = 0;
  #movedAt = -Infinity;

  /** A link's code, or a friend's id. */
  constructor(private readonly key: string) {
    super();
  }

  /** Until the returned function is called. */
  follow(): () => void {
    let timer: number | null = 0;
    const ask = async () => {
      if (!document.hidden) await this.#fetch();
      if (timer !== null && !this.refusal) timer = window.setTimeout(ask, ASK_EVERY);
    };
    void ask();
    return () => (clearTimeout(timer!), (timer = null));
  }

  async ask(): Promise<void> {
    // A watcher has no moves.
  }

  reconnect(): void {
    this.gameState.forget();
  }

  scoreSheet(game: string): Promise<ScoreSheet> {
    return request("GET", `/watch/${this.key}/scores?game=${game}`);
  }

  async #fetch(): Promise<void> {
    const { snapshot, number } = this.gameState.sync;
    const known = snapshot ? `?game=${snapshot.game}&after=${number}` : "";
    try {
      this.#take(await request<Watched>("GET", `/watch/${this.key}${known}`));
    } catch (error) {
      const { temporary, message } = error as ApiError;
      if (!temporary) this.refusal = message;
    }
  }

  #take({ game, players, snapshot, updates }: Watched): void {
    const { gameState } = this;
    this.found ||= !!game;
    if (!gameState.isStill || updates.length) this.#movedAt = performance.now();
    // The last game's ending is seen out first.
    if (!game || (snapshot && performance.now() - this.#movedAt < ENDING_STAYS)) return;
    if (gameState.isStill) this.#levelAt = snapshot?.number ?? gameState.sync.number;
    this.players = players;
    for (const message of snapshot ? [snapshot] : updates) this.pass(message);
    if (gameState.sync.number - this.#levelAt > FAR_BEHIND) gameState.catchUp();
  }
}
