/** All that waits for the player: slow games, challenges and friends. The server says when to look. */

import { request } from "../api/http";
import type { Inbox as Contents, ListedGame, Offer, Person } from "../api/protocol";
import { socket } from "../api/socket.svelte";
import { me } from "./guest.svelte";

const TRY_AGAIN = 3000;
const EMPTY: Contents = {
  ...{ games: [], offers: [], invitations: [] },
  ...{ requests: [], friends: [], asked: [], clubs: [], badge: 0 },
};

const has = (people: readonly Person[], id: string) => people.some((each) => each.id === id);

class Inbox {
  contents = $state.raw(EMPTY);
  /** Goes up whenever a slow game, an offer or a note may have changed. */
  changes = $state(0);
  #guest = "";
  #timer = 0;

  constructor() {
    socket.listen((message) => {
      if (message.type === "welcome" && message.guest.id !== this.#guest) {
        this.#guest = message.guest.id;
        this.#take(EMPTY);
      } else if (message.type === "inbox_changed") this.refresh();
    });
  }

  get turns(): ListedGame[] {
    return this.contents.games.filter(({ state }) => state === "your_turn");
  }

  /** Offers that the player has been asked to answer. */
  get challenges(): Offer[] {
    return this.contents.offers.filter(({ people }) =>
      people.some(({ id, state }) => id === me.guest?.id && state === "invited"),
    );
  }

  /** The next game, other than this one, that has something for the player to do or see. */
  after(game: string): ListedGame | undefined {
    return this.contents.games.find(({ id, state }) => id !== game && state !== "waiting");
  }

  standingWith(id: string): "friend" | "asked" | "asking" | null {
    const { friends, asked, requests } = this.contents;
    if (has(friends, id)) return "friend";
    return has(asked, id) ? "asked" : has(requests, id) ? "asking" : null;
  }

  refresh(): void {
    clearTimeout(this.#timer);
    const round = ++this.changes;
    request<Contents>("GET", "/inbox").then(
      (contents) => round === this.changes && this.#take(contents),
      () => {
        // Otherwise the next welcome is followed by word of a change.
        if (socket.status === "open")
          this.#timer = window.setTimeout(() => this.refresh(), TRY_AGAIN);
      },
    );
  }

  #take(contents: Contents): void {
    this.contents = contents;
    // eslint-disable-next-line compat/compat -- it is called only where it is there
    navigator.setAppBadge?.(contents.badge).catch(() => null);
  }
}

export const inbox = new Inbox();
