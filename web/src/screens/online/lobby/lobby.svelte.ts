/** The player's place in the lobby: who is there, the challenges, and a friend's invitation. */

import { untrack } from "svelte";
import type { LobbyList, Notice, Person, Standing } from "../../../api/protocol";
import { socket } from "../../../api/socket.svelte";
import type { ApiError, Incoming } from "../../../api/transport";
import { notices } from "../../../player/notices.svelte";
import { isolated } from "../../../ui/names";
import { router } from "../../../ui/router.svelte";
import { ONLINE } from "../address";
import { timed, type Timed } from "../clock";
import { keptInvitation, takeInvitation } from "../invite/invitation";
import { online } from "../table/game.svelte";

/** Someone who is asking for a game: by a challenge, which lapses, or by this player's own link. */
export type Call = Person &
  ({ kind: "challenge"; seconds: number; receivedAt: number } | { kind: "invitation" });

const ASK_AGAIN = 2000;
const NEWS_STAYS = 20_000;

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

  /** Those who have opened this player's invitation. */
  #friends = $state.raw<Person[]>([]);
  /** The code of the invitation that this player is waiting on. */
  #invitation = $state(takeInvitation());
  /** They went from a result straight to another screen, and are still free for a game. */
  #lingering = $state(false);
  #search = "";
  #retry = 0;
  #newsTimer = 0;

  readonly onScreen = $derived(`${router.path}/`.startsWith(`${ONLINE}/`));
  readonly #present = $derived(
    !online.game && (this.onScreen || !!this.#invitation || this.#lingering),
  );

  constructor() {
    socket.listen((message) => this.#receive(message));
    $effect.root(() => {
      $effect(() => (this.#present ? untrack(() => this.#enter()) : undefined));
      $effect(() => {
        if (this.onScreen) this.#lingering = false;
        else if (online.leaving) this.#lingering = true;
      });
      $effect(() => {
        if (!this.onScreen && this.#search) untrack(() => this.search(""));
      });
    });
  }

  /** In the order that they are to be answered. */
  get calls(): Call[] {
    const { received = [], receivedAt = 0 } = this.standing ?? {};
    return [
      ...this.#friends.map((friend): Call => ({ ...friend, kind: "invitation" })),
      ...received.map((each): Call => ({ ...each, receivedAt, kind: "challenge" })),
    ];
  }

  search(name: string): void {
    this.#search = name;
    void this.#join();
  }

  async send(type: "challenge" | "withdraw", guest: string): Promise<void> {
    this.news = "";
    this.outcomes = Object.fromEntries(
      Object.entries(this.outcomes).filter(([id]) => id !== guest),
    );
    await socket.ask({ type, guest }).catch(({ message }: ApiError) => this.tell(message));
  }

  /** Whoever has said no from another screen is left in peace there. */
  stopLingering(): void {
    this.#lingering = false;
  }

  async stopWaiting(): Promise<void> {
    const code = this.#invitation;
    this.#setInvitation(null);
    await socket.ask({ type: "stop_waiting" }).catch(({ message }: ApiError) => {
      this.#setInvitation(code);
      this.tell(message);
    });
  }

  tell(news: string): void {
    this.news = news;
    // On a phone, a visitor's card stands in front of the news.
    if (!this.onScreen || this.calls.length || this.standing?.waiting_for) notices.warn(news);
    else notices.announce(news);
    clearTimeout(this.#newsTimer);
    this.#newsTimer = window.setTimeout(() => (this.news = ""), NEWS_STAYS);
  }

  /** Makes the player present, until the returned function is called. */
  #enter(): () => void {
    void this.#join();
    return () => {
      this.#search = this.news = "";
      this.list = this.standing = null;
      this.outcomes = {};
      this.#leave();
    };
  }

  async #join(): Promise<void> {
    clearTimeout(this.#retry);
    if (!this.#present) return;
    try {
      await socket.ask({ type: "join_lobby", search: this.#search });
      if (this.#present && this.#invitation)
        await socket.ask({ type: "use_invite", code: this.#invitation });
    } catch (error) {
      const { code, message, temporary } = error as ApiError;
      // The welcome that follows a reconnect joins again.
      if (code === "offline" || !this.#present) return;
      if (temporary || code === "full") this.#later(() => this.#join());
      else this.#setInvitation(null);
      this.tell(message);
    }
  }

  #leave(): void {
    socket.ask({ type: "leave_lobby" }).catch(({ code, temporary }: ApiError) => {
      // A socket that has closed is in no lobby.
      if (temporary && code !== "offline" && !this.#present) this.#later(() => this.#leave());
    });
  }

  #later(again: () => void): void {
    clearTimeout(this.#retry);
    this.#retry = window.setTimeout(again, ASK_AGAIN);
  }

  #setInvitation(code: string | null): void {
    this.#invitation = code;
    keptInvitation.set(code);
  }

  #receive(message: Incoming): void {
    if (message.type === "welcome") {
      this.#friends = [];
      this.standing &&= { ...this.standing, waiting_for: null };
      void this.#join();
    } else if (message.type === "invite_opened") {
      this.#friends = message.friends;
    } else if (message.type === "snapshot" && !message.rules.solo && this.#invitation) {
      // A finished game that the player never left must not stand between them and their friend.
      if (online.decided) online.leave();
      else this.#setInvitation(null);
    } else if (!this.#present) {
      return;
    } else if (message.type === "lobby") {
      this.list = message;
    } else if (message.type === "standing") {
      const host = this.standing?.waiting_for;
      this.standing = timed(message);
      if (host && !message.waiting_for && this.#invitation) this.#endWait(host);
    } else if (message.type === "notice") {
      this.outcomes = { ...this.outcomes, [message.who.id]: message.what };
      this.tell(NOTICES[message.what](isolated(message.who.name)));
    }
  }

  #endWait({ id, name }: Person): void {
    this.#setInvitation(null);
    if (this.outcomes[id] !== "declined")
      this.tell(`You are no longer waiting for ${isolated(name)}. You may need a new link.`);
  }
}

export const lobby = new Lobby();
