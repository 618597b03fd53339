/** The friend's link that this tab came with. It is kept until used, so that a reload still waits. */

import type { Invitation as Offer, Terms } from "../../../api/protocol";
import { socket } from "../../../api/socket.svelte";
import { Stored } from "../../../player/stored";
import { router } from "../../../ui/router.svelte";
import { addressOf, lookUp } from "../../slow/offers";
import { ONLINE } from "../address";
import { areSame, USUAL_TERMS } from "../terms/terms";

const CODE = new Stored("tab", "cribbage.invitation");
const AGREED = new Stored("tab", "cribbage.invitationTerms");

/** Moves a code from the address bar into storage, and goes to the lobby. */
function takeCode(): string | null {
  // A link pasted from a message often has the sentence's full stop on its end.
  const code = router.query("invite")?.match(/[0-9a-z]{1,32}/i)?.[0];
  if (!code) return CODE.get();
  if (code !== CODE.get()) AGREED.set(null);
  CODE.set(code);
  router.go(ONLINE, { replace: true });
  return code;
}

class Invitation {
  code = $state(takeCode());
  /** What the server last said that the link is to. */
  offer = $state.raw<Offer | null>(null);
  agreed = $state.raw(AGREED.json<Terms>());

  constructor() {
    socket.listen((message) => {
      if (message.type === "invitation" && message.code === this.code) this.offer = message;
    });
  }

  /** The offer, while it needs a yes. A link to the usual game needs none. */
  get unanswered(): Offer | null {
    return this.offer && !areSame(this.offer.terms, this.agreed ?? USUAL_TERMS) ? this.offer : null;
  }

  /** The host may have changed the game at any time. */
  async read(): Promise<void> {
    if (this.code) await socket.ask({ type: "read_invite", code: this.code });
  }

  /** Waits for the host, unless the player has yet to say yes. */
  async follow(): Promise<void> {
    await this.read();
    if (this.offer && !this.unanswered) await this.accept(this.offer.terms);
  }

  async accept(terms: Terms): Promise<void> {
    const { code } = this;
    if (!code) return;
    await socket.ask({ type: "use_invite", code, terms });
    if (this.code) this.#keep(code, terms);
  }

  /** Goes to the lobby as if by a link, whose terms the player has agreed to. */
  take(code: string, terms: Terms): void {
    this.offer = null;
    this.#keep(code, terms);
    router.go(ONLINE);
  }

  /** For a link that seats nobody now. False unless it leads to a slow game, or one to watch. */
  async goElsewhere(): Promise<boolean> {
    const found =
      /^[0-9a-f]+$/.test(this.code ?? "") && (await lookUp(this.code!).catch(() => null));
    const address = found && addressOf(found);
    if (!address) return false;
    this.forget();
    router.go(address, { replace: true });
    return true;
  }

  /** Gives a way to take it up again. */
  forget(): () => void {
    const { code, agreed } = this;
    this.offer = null;
    this.#keep(null, null);
    return () => this.#keep(code, agreed);
  }

  #keep(code: string | null, agreed: Terms | null): void {
    CODE.set((this.code = code));
    AGREED.set((this.agreed = agreed) && JSON.stringify(agreed));
  }
}

export const invitation = new Invitation();
