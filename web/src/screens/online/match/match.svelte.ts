/** The online match that the player is seated at, if any. */

import type { Match, Person, Update } from "../../../api/protocol";
import { socket } from "../../../api/socket.svelte";
import type { Incoming } from "../../../api/transport";
import { me } from "../../../player/guest.svelte";
import { notices } from "../../../player/notices.svelte";
import { GameState } from "../../../table/state/gameState.svelte";
import { dialogs } from "../../../ui/dialog/open.svelte";
import { isolated, shortened } from "../../../ui/names";
import { router } from "../../../ui/router.svelte";
import { ONLINE } from "../address";
import { nudge } from "../attention";
import { timed, type Timed } from "../clock";

const ASK_AGAIN = 1500;

class OnlineMatch {
  readonly gameState = new GameState(socket, (snapshot) => snapshot.level === null);
  /** The game that the server has seated the player at. Its snapshot may be still to come. */
  game = $state<string | null>(null);
  details = $state.raw<Timed<Match> | null>(null);
  /** The player is being asked whether they mean to forfeit. */
  confirming = $state(false);
  /** The game that the player has asked to leave, until the server agrees. */
  #leaving = $state<string | null>(null);

  constructor() {
    socket.listen((message) => this.#receive(message));
    // A hidden tab's timers all but stop, and the match's clocks do not.
    document.addEventListener("visibilitychange", () => this.gameState.catchUp());
    $effect.root(() => {
      $effect(() => {
        if (this.underWay && router.path !== ONLINE) router.go(ONLINE);
        // From a review the player may come back for a rematch; from the title they have gone.
        else if (this.decided && router.path === "/") this.leave();
      });
    });
  }

  get decided(): boolean {
    return !!this.gameState.sync.latest?.result;
  }

  get underWay(): boolean {
    return !!this.gameState.sync.latest && !this.decided;
  }

  get leaving(): boolean {
    return !!this.#leaving;
  }

  /** The opponent's name, fit to put in a sentence. */
  get opponent(): string {
    return isolated(shortened(this.details?.opponent.name ?? ""));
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
    // The game on screen, and never a rematch that has begun in this same instant.
    this.#leaving = this.gameState.snapshot?.game ?? null;
    this.#sendLeave();
  }

  rematch(): void {
    socket.send({ type: "rematch", game: this.game! });
  }

  #isAmong(people: Person[] = []): boolean {
    return people.some(({ id }) => id === this.details?.opponent.id);
  }

  #sendLeave(): void {
    if (this.#leaving) socket.send({ type: "leave", game: this.#leaving });
  }

  #receive(message: Incoming): void {
    if (message.type === "welcome") {
      this.#sitAt(message.match);
      this.#sendLeave();
    } else if (message.type === "match") {
      const isNew = message.game !== this.game;
      this.#sitAt(message.game);
      this.details = timed(message);
      if (isNew) this.#greet();
    } else if (message.type === "left_match" && message.game === this.game) {
      this.#sitAt(null);
    } else if (message.type === "update" && message.game === this.game) {
      if (document.hidden || this.#overtakes(message)) this.gameState.catchUp();
      if (this.decided) this.confirming = false;
    } else if (
      message.type === "error" &&
      !message.id &&
      message.game &&
      message.game === this.game
    ) {
      notices.warn(message.message);
      if (message.code !== "wait" && message.code !== "too_many") this.#leaving = null;
      else setTimeout(() => this.#sendLeave(), ASK_AGAIN);
    }
  }

  #sitAt(game: string | null): void {
    if (game === this.game) return;
    this.game = game;
    this.#leaving = null;
    this.confirming = false;
    if (game) {
      dialogs.close();
      if (router.path === "/") router.go(ONLINE);
    } else {
      this.details = null;
      this.gameState.forget();
    }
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

export const match = new OnlineMatch();
