/** The online table that the player is seated at, if any. */

import type { OnlineTable, Person, Update } from "../../../api/protocol";
import { socket } from "../../../api/socket.svelte";
import type { ApiError, Incoming } from "../../../api/transport";
import { me } from "../../../player/guest.svelte";
import { notices } from "../../../player/notices.svelte";
import { Stored } from "../../../player/stored";
import { GameState } from "../../../table/state/gameState.svelte";
import { dialogs } from "../../../ui/dialog/open.svelte";
import { isolated, shortened } from "../../../ui/names";
import { router } from "../../../ui/router.svelte";
import { ONLINE } from "../address";
import { nudge } from "../attention";
import { timed, type Timed } from "../clock";
import { lastWord, type Outcome } from "./lastWord";

const ASK_AGAIN = 1500;
const LEAVING_LATER = "You will leave the table as soon as the connection is back.";
const ENDING_SEEN = new Stored("tab", "cribbage.matchSeen");

class OnlineGame {
  readonly gameState = new GameState(socket, (snapshot) => !snapshot.rules.solo);
  /** The game that the server has seated the player at. Its snapshot may be still to come. */
  game = $state<string | null>(null);
  details = $state.raw<Timed<OnlineTable> | null>(null);
  /** The player is being asked whether they mean to forfeit. */
  confirming = $state(false);
  /** The opponent will not play again. */
  refused = $state(false);
  /** The game that the player has asked to leave, until the server agrees. */
  #leaving = $state<string | null>(null);
  /** The last game whose result has been on screen. */
  #endingSeen = ENDING_SEEN.get();
  #retry = 0;

  constructor() {
    socket.listen((message) => this.#receive(message));
    // A hidden tab's timers all but stop, and the table's clocks do not.
    document.addEventListener("visibilitychange", () => this.gameState.catchUp());
    $effect.root(() => {
      $effect(() => this.#followPlayer());
    });
  }

  get decided(): boolean {
    return !!this.gameState.sync.latest?.result;
  }

  get underWay(): boolean {
    return !!this.gameState.sync.latest && !this.decided;
  }

  /** Both have cut. Until then, leaving is no loss. */
  get begun(): boolean {
    const view = this.gameState.sync.latest;
    return !!(view?.cut || view?.deal);
  }

  get leaving(): boolean {
    return !!this.#leaving;
  }

  get rival() {
    return this.details?.players[1 - this.details.seat];
  }

  /** The opponent's name, fit to put in a sentence. */
  get opponent(): string {
    return isolated(shortened(this.rival?.name ?? ""));
  }

  get muted(): boolean {
    return this.#isAmong(me.guest?.muted);
  }

  get blocked(): boolean {
    return this.#isAmong(me.guest?.blocked);
  }

  /** Leaves, asking first if that would forfeit the game. */
  askToLeave(): void {
    if (this.underWay) this.confirming = true;
    else this.leave();
  }

  leave(): void {
    this.confirming = false;
    // The game on screen. The server knows if a rematch has been agreed in this same instant.
    this.#leaving = this.gameState.snapshot?.game ?? null;
    void this.#sendLeave();
  }

  /** A game's review is part of its result: from there the player may come back for a rematch. */
  get #reviewing(): boolean {
    return router.path === `/review/${this.game}`;
  }

  /** A game under way keeps the player at the table. To walk away from a finished one is to leave. */
  #followPlayer(): void {
    const { snapshot, view } = this.gameState;
    if (!snapshot || this.leaving) return;
    if (router.path !== ONLINE) {
      if (this.underWay) router.go(ONLINE);
      else if (!this.#reviewing) this.leave();
    } else if (view?.phase === "over") {
      ENDING_SEEN.set((this.#endingSeen = snapshot.game));
    }
  }

  #isAmong(people: Person[] = []): boolean {
    return people.some(({ id }) => id === this.rival?.id);
  }

  async #sendLeave(): Promise<void> {
    clearTimeout(this.#retry);
    const game = this.#leaving;
    if (!game) return;
    try {
      await socket.ask({ type: "leave", game });
    } catch (error) {
      const { code, message, temporary } = error as ApiError;
      if (game !== this.#leaving) return;
      // The welcome that follows a reconnect sends it again.
      if (code === "offline") return notices.warn(LEAVING_LATER);
      if (code !== "not_found") notices.warn(message);
      if (temporary)
        return void (this.#retry = window.setTimeout(() => this.#sendLeave(), ASK_AGAIN));
      router.go(ONLINE);
    }
    if (game === this.#leaving) this.#leaving = null;
  }

  #receive(message: Incoming): void {
    if (message.type === "welcome") {
      const seated = message.games.find(({ online }) => online);
      if (seated) this.#sitAt(seated.id);
      else this.#getUp(this.gameState.sync.latest);
      void this.#sendLeave();
    } else if (message.type === "table") {
      const isNew = message.game !== this.game;
      this.#sitAt(message.game);
      this.details = timed(message);
      if (isNew && !this.leaving) this.#greet();
    } else if (message.type === "left_table" && message.game === this.game) {
      this.#getUp(message);
    } else if (message.type === "update" && message.game === this.game) {
      if (document.hidden || this.#overtakes(message)) this.gameState.catchUp();
      if (this.decided) this.confirming = false;
    } else if (message.type === "notice" && message.who.id === this.rival?.id) {
      this.refused ||= this.decided && message.what === "declined";
    } else if (message.type === "error" && !message.id && this.game && message.game === this.game) {
      notices.warn(message.message);
    }
  }

  #sitAt(game: string): void {
    if (game === this.game) return;
    this.game = game;
    this.confirming = this.refused = false;
    if (this.leaving || game === this.#endingSeen || this.#reviewing) return;
    dialogs.close();
    router.go(ONLINE);
  }

  #getUp(outcome: Outcome | null): void {
    const { latest } = this.gameState.sync;
    const unseen = outcome && latest && this.game !== this.#endingSeen;
    const words = unseen ? lastWord(outcome, latest, this.opponent) : "";
    if (words || notices.banner === LEAVING_LATER) notices.warn(words);
    this.game = this.details = this.#leaving = null;
    this.confirming = false;
    this.gameState.forget();
  }

  #greet(): void {
    nudge();
    notices.announce(`You are at the table with ${this.opponent}.`);
  }

  /** A forfeit, or a deal that did not wait for this reader, makes what is queued old news. */
  #overtakes({ steps }: Update): boolean {
    return steps.some(({ event, view }) =>
      event.kind === "ended"
        ? view.result?.ending !== "pegged_out"
        : event.kind === "dealt" && this.gameState.view?.phase !== "cut",
    );
  }
}

export const online = new OnlineGame();
