/** The player's place in the lobby: who is there, the challenges, and a friend's invitation. */

import type {
  AboutGuest,
  LobbyList,
  Notice,
  Person,
  Problem,
  Standing,
} from "../../../api/protocol";
import { socket } from "../../../api/socket.svelte";
import type { Incoming } from "../../../api/transport";
import { muteOrBlock } from "../../../player/blocking";
import { notices } from "../../../player/notices.svelte";
import { isolated } from "../../../ui/names";
import { timed, type Timed } from "../clock";
import { keepInvitation, takeInvitation } from "../invite/invitation";
import { match } from "../match/match.svelte";

const ASK_AGAIN = 2000;
const NEWS_STAYS = 20_000;
const TEMPORARY: Problem["code"][] = ["wait", "too_many", "full"];

const NOTICES: Record<Notice["what"], (name: string) => string> = {
  declined: (name) => `${name} declined, this time.`,
  withdrawn: (name) => `${name} withdrew the challenge.`,
  lapsed: (name) => `${name} did not answer.`,
  gone: (name) => `${name} is no longer free.`,
};

class Lobby {
  list = $state.raw<LobbyList | null>(null);
  standing = $state.raw<Timed<Standing> | null>(null);
  /** What has just become of a challenge or an invitation. */
  news = $state("");
  /** How the last challenge to each guest ended. */
  outcomes = $state.raw<Record<string, Notice["what"]>>({});

  #present = false;
  #search = "";
  #invitation = takeInvitation();
  #retry = 0;
  #newsTimer = 0;

  constructor() {
    socket.listen((message) => this.#receive(message));
  }

  /** Makes the player present, until the returned function is called. */
  enter(): () => void {
    this.#present = true;
    this.#join();
    return () => {
      this.#present = false;
      this.#search = this.news = "";
      this.list = this.standing = null;
      this.outcomes = {};
      this.#dropInvitation();
      socket.send({ type: "leave_lobby" });
    };
  }

  search(name: string): void {
    this.#search = name;
    socket.send({ type: "join_lobby", search: name });
  }

  send(type: AboutGuest["type"], guest: string): void {
    this.news = "";
    this.outcomes = Object.fromEntries(
      Object.entries(this.outcomes).filter(([id]) => id !== guest),
    );
    socket.send({ type, guest });
  }

  block({ id, name }: Person): void {
    muteOrBlock("block", id, true);
    this.#tell(`${isolated(name)} is blocked. Settings can undo it.`);
  }

  stopWaiting(): void {
    this.#dropInvitation();
    socket.send({ type: "leave_lobby" });
    this.#join();
  }

  #join(): void {
    if (!this.#present || match.game) return;
    socket.send({ type: "join_lobby", search: this.#search });
    if (this.#invitation) socket.send({ type: "use_invite", code: this.#invitation });
  }

  #dropInvitation(): void {
    this.#invitation = null;
    keepInvitation(null);
  }

  #tell(news: string): void {
    this.news = news;
    notices.announce(news);
    clearTimeout(this.#newsTimer);
    this.#newsTimer = window.setTimeout(() => (this.news = ""), NEWS_STAYS);
  }

  #receive(message: Incoming): void {
    if (message.type === "snapshot" && message.level === null && this.#invitation) {
      // A finished match that the player never left must not stand between them and their friend.
      if (match.decided) match.leave();
      else this.#dropInvitation();
    }
    if (!this.#present || match.game) return;
    if (message.type === "welcome") {
      this.standing &&= { ...this.standing, waiting_for: null };
      this.#join();
    } else if (message.type === "lobby") {
      this.list = message;
    } else if (message.type === "standing") {
      if (this.#invitation && this.standing?.waiting_for && !message.waiting_for) this.#join();
      this.standing = timed(message);
    } else if (message.type === "notice") {
      this.outcomes = { ...this.outcomes, [message.who.id]: message.what };
      this.#tell(NOTICES[message.what](isolated(message.who.name)));
    } else if (message.type === "error" && !message.id && !message.game) {
      this.#refused(message);
    }
  }

  #refused({ code, message }: Problem): void {
    this.#tell(message);
    // On a phone, a visitor's card stands in front of the news.
    if (this.standing?.received.length || this.standing?.waiting_for) notices.warn(message);
    if (!TEMPORARY.includes(code)) {
      if (!this.standing?.waiting_for) this.#dropInvitation();
    } else if (this.#invitation || !this.list) {
      clearTimeout(this.#retry);
      this.#retry = window.setTimeout(() => this.#join(), ASK_AGAIN);
    }
  }
}

export const lobby = new Lobby();
