/** The player's place in the lobby: who is there, the challenges, and a friend's invitation. */

import { untrack } from "svelte";
import type { InviteOpened, LobbyList, Notice, Person, Standing } from "../../../api/protocol";
import { socket } from "../../../api/socket.svelte";
import type { ApiError, Incoming } from "../../../api/transport";
import { inbox } from "../../../player/inbox.svelte";
import { notices } from "../../../player/notices.svelte";
import { isolated } from "../../../ui/names";
import { router } from "../../../ui/router.svelte";
import { ONLINE } from "../address";
import { timed, type Timed } from "../clock";
import { invitation } from "../invite/invitation.svelte";
import { online } from "../table/game.svelte";
import { chosen } from "../terms/chosen.svelte";
import { USUAL_TERMS } from "../terms/terms";
import { inTurn, type Call } from "./calls";
import { edited } from "./edits";
import { seeking } from "./seeking.svelte";

const ASK_AGAIN = 2000;
const NEWS_STAYS = 20_000;
const SEATED_ALREADY = "You are at a table already. Leave it, then open your friend’s link again.";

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
  #opened = $state.raw<InviteOpened | null>(null);
  /** They went from a result straight to another screen, and are still free for a game. */
  #lingering = $state(false);
  #search = "";
  #retry = 0;
  #newsTimer = 0;

  readonly onScreen = $derived(`${router.path}/`.startsWith(`${ONLINE}/`));
  readonly #present = $derived(
    !online.game && (this.onScreen || !!invitation.code || this.#lingering || seeking.on),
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
    const [offer, opened] = [invitation.unanswered, this.#opened];
    const { found } = seeking;
    const invitations = online.game ? [] : inbox.contents.invitations;
    return [
      ...(found
        ? [{ ...found, terms: { ...USUAL_TERMS, rated: true }, kind: "found" as const }]
        : []),
      ...(offer ? [{ ...offer.host, terms: offer.terms, kind: "host" as const }] : []),
      ...(opened?.friends ?? []).map((friend): Call => ({
        ...friend,
        terms: opened!.terms,
        kind: "friend",
      })),
      ...received.map((each): Call => ({ ...each, receivedAt, kind: "challenge" })),
      ...invitations
        .filter(({ code }) => code !== invitation.code)
        .map(({ host, terms, code }): Call => ({ ...host, terms, code, kind: "invited" })),
    ];
  }

  search(name: string): void {
    this.#search = name;
    void this.join();
  }

  async send(type: "challenge" | "withdraw", guest: string): Promise<void> {
    this.news = "";
    this.#forgetOutcome(guest);
    const terms = type === "challenge" ? chosen.terms : null;
    await socket.ask({ type, guest, terms }).catch(({ message }: ApiError) => this.tell(message));
  }

  /** Whoever has said no from another screen is left in peace there. */
  stopLingering(): void {
    this.#lingering = false;
  }

  async stopWaiting(): Promise<void> {
    const takeUpAgain = invitation.forget();
    await socket.ask({ type: "stop_waiting" }).catch(({ message }: ApiError) => {
      takeUpAgain();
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
    void this.join();
    return () => {
      this.#search = this.news = "";
      this.list = this.standing = null;
      this.outcomes = {};
      this.#leave();
    };
  }

  async join(): Promise<void> {
    clearTimeout(this.#retry);
    if (!this.#present) return;
    try {
      await socket.ask({ type: "join_lobby", search: this.#search });
      if (this.#present) await invitation.follow();
    } catch (error) {
      const { code, message, temporary } = error as ApiError;
      // The welcome that follows a reconnect joins again.
      if (code === "offline" || !this.#present) return;
      if (temporary || code === "full") this.#later(() => this.join());
      else if (await invitation.goElsewhere()) return;
      else invitation.forget();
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

  #forgetOutcome(guest: string): void {
    this.outcomes = Object.fromEntries(
      Object.entries(this.outcomes).filter(([id]) => id !== guest),
    );
  }

  #receive(message: Incoming): void {
    if (message.type === "welcome") {
      this.#opened = null;
      this.standing &&= { ...this.standing, waiting_for: null };
      void this.join();
    } else if (message.type === "invite_opened") {
      this.#opened = message;
    } else if (message.type === "snapshot" && !message.rules.solo && invitation.code) {
      this.#seatedWithLink();
    } else if (!this.#present) {
      // A friend can be invited from any screen.
      if (message.type === "notice" && message.what === "declined" && !online.game)
        notices.warn(NOTICES.declined(isolated(message.who.name)));
    } else if (message.type === "lobby") {
      this.list = message;
    } else if (message.type === "lobby_edit") {
      this.list &&= edited(this.list, message);
    } else if (message.type === "standing") {
      const host = this.standing?.waiting_for;
      const received = inTurn(this.standing?.received ?? [], message.received);
      this.standing = timed({ ...message, received });
      if (host && !message.waiting_for && invitation.code) void this.#endWait(host);
    } else if (message.type === "notice") {
      this.outcomes = { ...this.outcomes, [message.who.id]: message.what };
      // What a host has withdrawn is told as the wait ends.
      if (message.what === "withdrawn" && message.who.id === invitation.offer?.host.id) return;
      this.tell(NOTICES[message.what](isolated(message.who.name)));
    }
  }

  #seatedWithLink(): void {
    // A finished game that the player never left must not stand between them and their friend.
    if (online.decided && !online.inMatch) return online.leave();
    if (!invitation.offer && !invitation.agreed) notices.warn(SEATED_ALREADY);
    invitation.forget();
  }

  async #endWait({ id, name }: Person): Promise<void> {
    // If the host has changed the game, the player is asked again.
    await invitation.read().catch(() => null);
    const [outcome, who] = [this.outcomes[id], isolated(name)];
    if (outcome === "withdrawn") this.#forgetOutcome(id);
    if (!invitation.code || invitation.unanswered) return;
    if (!outcome && !online.game && (await invitation.goElsewhere())) return;
    invitation.forget();
    if (outcome === "withdrawn") this.tell(`${who} has called off the invitation.`);
    else if (outcome !== "declined")
      this.tell(`You are no longer waiting for ${who}. You may need a new link.`);
  }
}

export const lobby = new Lobby();
