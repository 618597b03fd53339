/** The online match that the player is seated at, if any. */

import { me } from "../../connection/guest.svelte";
import type { Match, Person, Update } from "../../connection/protocol";
import { socket, type Incoming } from "../../connection/socket.svelte";
import { notices } from "../../parts/notices.svelte";
import { router } from "../../router.svelte";
import { dialogs } from "../../screens/dialogs/open.svelte";
import { Sitting } from "../../table/sitting.svelte";
import { ONLINE } from "../address";
import { nudge } from "../attention";
import { timed, type Timed } from "../clock";
import { isolated, shortened } from "../names";

const ASK_AGAIN = 1500;

class OnlineMatch {
  readonly sitting = new Sitting((snapshot) => snapshot.level === null);
  /** The game that the server has seated the player at. Its snapshot may be still to come. */
  game = $state<string | null>(null);
  facts = $state.raw<Timed<Match> | null>(null);
  /** The player is being asked whether they mean to forfeit. */
  confirming = $state(false);
  /** The game that the player has asked to leave, until the server agrees. */
  #leaving = $state<string | null>(null);

  constructor() {
    socket.listen((message) => this.#receive(message));
    // A hidden tab's timers all but stop, and the match's clocks do not.
    document.addEventListener("visibilitychange", () => this.sitting.catchUp());
    $effect.root(() => {
      $effect(() => {
        if (this.underWay && router.path !== ONLINE) router.go(ONLINE);
        // From a review the player may come back for a rematch; from the title they have gone.
        else if (this.decided && router.path === "/") this.leave();
      });
    });
  }

  get decided(): boolean {
    return !!this.sitting.feed.latest?.result;
  }

  get underWay(): boolean {
    return !!this.sitting.feed.latest && !this.decided;
  }

  get leaving(): boolean {
    return !!this.#leaving;
  }

  /** The opponent's name, fit to put in a sentence. */
  get opponent(): string {
    return isolated(shortened(this.facts?.opponent.name ?? ""));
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
    this.#leaving = this.sitting.game?.game ?? null;
    this.#sendLeave();
  }

  rematch(): void {
    socket.send({ type: "rematch", game: this.game! });
  }

  #isAmong(people: Person[] = []): boolean {
    return people.some(({ id }) => id === this.facts?.opponent.id);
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
      this.facts = timed(message);
      if (isNew) this.#greet();
    } else if (message.type === "left_match" && message.game === this.game) {
      this.#sitAt(null);
    } else if (message.type === "update" && message.game === this.game) {
      if (document.hidden || this.#overtakes(message)) this.sitting.catchUp();
      if (this.decided) this.confirming = false;
    } else if (message.type === "error" && this.game) {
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
      this.facts = null;
      this.sitting.forget();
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
        : event.kind === "dealt" && this.sitting.view?.phase !== "cut",
    );
  }
}

export const match = new OnlineMatch();
