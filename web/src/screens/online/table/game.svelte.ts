/** The online table that the player is seated at, if any. */

import type { OnlineTable, Update } from "../../../api/protocol";
import { socket } from "../../../api/socket.svelte";
import type { ApiError, Incoming } from "../../../api/transport";
import { notices } from "../../../player/notices.svelte";
import { Stored } from "../../../player/stored";
import { GameState } from "../../../table/state/gameState.svelte";
import { dialogs } from "../../../ui/dialog/open.svelte";
import { router } from "../../../ui/router.svelte";
import { ONLINE } from "../address";
import { nudge } from "../attention";
import { timed, type Timed } from "../clock";
import { Company, namesOf, type Companion } from "./company";
import { lastWord, type Outcome } from "./lastWord";
import { givesUp } from "./playingOn";

const ASK_AGAIN = 1500;
const LEAVING_LATER = "You will leave the table as soon as the connection is back.";
const SEAT_LOST = "Your seat in the match was given up while you were away.";
const ENDING_SEEN = new Stored("tab", "cribbage.matchSeen");
const PLAYING_ON = new Stored("browser", "cribbage.playingOn");

/** A club's display may be on a television, in front of the player's opponent. */
const isOnTelevision = () => /^\/club\/\w+\/display$/.test(router.path);

class OnlineGame {
  readonly gameState = new GameState(socket, (snapshot) => !snapshot.rules.solo);
  /** The game that the server has seated the player at. Its snapshot may be still to come. */
  game = $state<string | null>(null);
  details = $state.raw<Timed<OnlineTable> | null>(null);
  /** The player is being asked whether they mean to forfeit. */
  confirming = $state(false);
  /** Someone here will not play again. */
  refused = $state(false);
  /** The game that the player has asked to leave, until the server agrees. */
  #leaving = $state<string | null>(null);
  /** The last game whose result has been on screen. */
  #endingSeen = ENDING_SEEN.get();
  /** The game and the seat of each departure that the player has answered. */
  #answered = $state(PLAYING_ON.get() ?? "");
  #retry = 0;

  /** As the server has it. The screen may be behind. */
  readonly company = $derived(
    this.details && new Company(this.details, this.gameState.sync.latest?.computers),
  );

  constructor() {
    socket.listen((message) => this.#receive(message));
    PLAYING_ON.watch((answered) => (this.#answered = answered ?? ""));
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

  /** Everyone has cut. Until then, leaving is no loss. */
  get begun(): boolean {
    const view = this.gameState.sync.latest;
    return !!(view?.cut || view?.deal);
  }

  get leaving(): boolean {
    return !!this.#leaving;
  }

  /** There is a match that can go on, so the seat is kept even between its games. */
  get inMatch(): boolean {
    const { match, result } = this.gameState.sync.latest ?? {};
    // A club calls its players to each game of a match.
    if (this.details?.club) return false;
    if (!match || match.is_over || (result && result.ending !== "pegged_out")) return false;
    return !(this.company?.isTwo && !this.company.staying.length);
  }

  /** For a rematch, or a match's next game. */
  get askedForMore(): boolean {
    return !!this.details?.players[this.details.seat]?.rematch;
  }

  /** Those whose chairs have been taken since the player last chose to play on. */
  get newlyReplaced(): Companion[] {
    if (!this.underWay || this.leaving) return [];
    const answered = this.#answered.split(" ");
    return this.company?.replaced.filter((each) => !answered.includes(this.#keyOf(each))) ?? [];
  }

  /** A game's review is part of its result: from there the player may come back for a rematch. */
  get reviewing(): boolean {
    return router.path === `/review/${this.game}`;
  }

  /** During a club's game the player can look in on the club, until their time runs short. */
  get atClub(): boolean {
    const { club, countdowns, seat } = this.details ?? {};
    if (countdowns?.some((each) => each.seat === seat && each.why === "stalled")) return false;
    return !!club && router.path.startsWith(`/club/${club}`);
  }

  playOn(): void {
    this.#answered = this.company!.replaced.map((each) => this.#keyOf(each)).join(" ");
    PLAYING_ON.set(this.#answered);
  }

  /** Leaves, asking first if that would give up a game or a match. */
  askToLeave(): void {
    if (this.underWay || this.inMatch) this.confirming = true;
    else this.leave();
  }

  leave(): void {
    this.confirming = false;
    // The game on screen. The server knows if a rematch has been agreed in this same instant.
    this.#leaving = this.gameState.snapshot?.game ?? null;
    void this.#sendLeave();
  }

  /** A game under way keeps the player at the table. To walk away from the last one is to leave. */
  #followPlayer(): void {
    const { snapshot, view } = this.gameState;
    if (!snapshot || this.leaving || isOnTelevision()) return;
    if (router.path !== ONLINE) {
      if (this.underWay && !this.atClub) router.go(ONLINE);
      else if (this.decided && !this.reviewing && !this.inMatch) this.leave();
    } else if (view?.phase === "over") {
      ENDING_SEEN.set((this.#endingSeen = snapshot.game));
    }
  }

  #keyOf({ seat }: Companion): string {
    return `${this.game}/${seat}`;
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
      else if (this.decided && this.inMatch && !this.leaving) this.#getUp(null, SEAT_LOST);
      else this.#getUp(this.gameState.sync.latest);
      void this.#sendLeave();
    } else if (message.type === "table") {
      const isNew = message.game !== this.game;
      const wasInMatch = !isNew && this.decided && this.inMatch;
      this.#sitAt(message.game);
      this.details = timed(message);
      if (wasInMatch && !this.inMatch && router.path !== ONLINE)
        notices.warn(givesUp(this.company!.people[0]));
      if (isNew && !this.leaving) this.#greet();
    } else if (message.type === "left_table" && message.game === this.game) {
      this.#getUp(message.departure ? null : message);
    } else if (message.type === "update" && message.game === this.game) {
      if (document.hidden || this.#overtakes(message)) this.gameState.catchUp();
    } else if (message.type === "notice" && message.what === "declined" && this.decided) {
      this.refused ||= !!this.company?.people.some(({ id }) => id === message.who.id);
    } else if (message.type === "error" && !message.id && this.game && message.game === this.game) {
      notices.warn(message.message);
    }
    if (!this.underWay && !this.inMatch) this.confirming = false;
  }

  #sitAt(game: string): void {
    if (game === this.game) return;
    this.game = game;
    this.confirming = this.refused = false;
    if (this.leaving || game === this.#endingSeen || this.reviewing || isOnTelevision()) return;
    dialogs.close();
    router.go(ONLINE);
  }

  #getUp(outcome: Outcome | null, otherwise = ""): void {
    const { latest } = this.gameState.sync;
    const unseen = outcome && latest && this.company && this.game !== this.#endingSeen;
    const words = unseen ? lastWord(outcome, latest, this.company!.names) : otherwise;
    if (words || notices.banner === LEAVING_LATER) notices.warn(words);
    const club = this.details?.club;
    if (club && router.path === ONLINE) router.go(`/club/${club}`, { replace: true });
    this.game = this.details = this.#leaving = null;
    this.confirming = false;
    this.gameState.forget();
  }

  #greet(): void {
    nudge();
    const people =
      namesOf(this.company!.staying) || (this.company!.isTwo ? "Quincy" : "computer players");
    notices.announce(`You are at the table with ${people}.`);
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
