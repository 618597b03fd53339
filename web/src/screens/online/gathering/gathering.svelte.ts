/** The table of three or four that this player is filling or waiting at, and the link to it. */

import type { Gathering as Filling, Person, Terms } from "../../../api/protocol";
import { socket } from "../../../api/socket.svelte";
import type { Incoming } from "../../../api/transport";
import { me } from "../../../player/guest.svelte";
import { notices } from "../../../player/notices.svelte";
import { isolated } from "../../../ui/names";
import { router } from "../../../ui/router.svelte";
import { listed } from "../../../ui/words";
import { ONLINE } from "../address";
import { nudge } from "../attention";
import { isForTwo } from "../terms/terms";
import { chairsLeft, isEmpty } from "./chairs";

function have(people: Person[], done: string): string {
  const names = listed(people.map(({ name }) => isolated(name)));
  return names && `${names} ${people.length > 1 ? "have" : "has"} ${done}.`;
}

function notAmong(people: Person[], others: Person[]): Person[] {
  return people.filter(({ id }) => !others.some((other) => other.id === id));
}

class Gathering {
  table = $state.raw<Filling | null>(null);
  /** The chairs are on screen, unless a link is. */
  shown = $state(false);
  /** What the link on screen is to. It may be a game for two. */
  linkTo = $state.raw<Terms | null>(null);
  /** Who last came or went. */
  news = $state("");
  /** It outlasts a reconnect, so that nobody seems to come twice. */
  #people: Person[] = [];

  constructor() {
    socket.listen((message) => this.#receive(message));
  }

  get isHost(): boolean {
    return !!this.table && this.table.chairs[0].person?.id === me.guest?.id;
  }

  /** The link to a larger table leads on to its chairs. */
  closeLink(): void {
    this.shown = this.isHost && !isForTwo(this.linkTo!);
    this.linkTo = null;
  }

  #receive(message: Incoming): void {
    if (message.type === "welcome") {
      // If it is still there, it follows.
      this.table = null;
    } else if (message.type === "table") {
      this.linkTo = null;
      this.#end();
    } else if (message.type === "gathering") {
      if (message.gathering) this.#take(message.gathering);
      else this.#end();
    }
  }

  #end(): void {
    if (this.linkTo && !isForTwo(this.linkTo)) this.linkTo = null;
    this.table = null;
    this.shown = false;
    this.news = "";
    this.#people = [];
  }

  #take(table: Filling): void {
    const before = this.#people;
    const people = table.chairs.flatMap(({ person }) => person ?? []);
    const came = notAmong(people, [...before, me.guest!]);
    const went = notAmong(before, people);
    this.table = table;
    this.#people = people;
    if (!this.isHost && !before.length) return void (this.shown = router.path === ONLINE);
    if (!came.length && !went.length) return;
    this.news = `${have(came, "come")} ${have(went, "gone")}`.trim();
    notices.announce(`${this.news} ${chairsLeft(table.chairs)}`);
    if (!this.isHost || !came.length) return;
    nudge();
    this.shown = true;
    // Until then, the next friend may be scanning the link's code.
    if (!table.chairs.some(isEmpty)) this.linkTo = null;
  }
}

export const gathering = new Gathering();
