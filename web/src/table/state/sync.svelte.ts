/** One game's traffic with the server: what it has sent, and the action that it has yet to answer. */

import type { Snapshot, Update, View } from "../../api/protocol";
import type { ApiError, Incoming, Transport } from "../../api/transport";
import { notices } from "../../player/notices.svelte";
import { sealFingerprint } from "../../player/seals";
import { answers, questionOf, type Action } from "./steps";

const SEND_AGAIN = 1500;

interface Listener {
  /** The game is to be drawn afresh, as it stands. An `unsent` action is still to be made in it. */
  reset(snapshot: Snapshot, unsent: Action | null): void;
  /** `before` is the view that its first step follows. */
  update(update: Update, before: View): void;
  /** The action came to nothing. */
  refused(): void;
}

export class Sync {
  snapshot = $state.raw<Snapshot | null>(null);
  /** The server's newest view, which the screen may not have reached. */
  latest = $state.raw<View | null>(null);
  number = 0;
  unanswered = $state.raw<Action | null>(null);
  #timer = 0;

  constructor(
    private readonly transport: Transport,
    private readonly follows: (snapshot: Snapshot) => boolean,
    private readonly listener: Listener,
  ) {
    transport.listen((message) => this.#receive(message));
  }

  act(action: Action): void {
    this.unanswered = action;
    this.#send();
  }

  // An action is always safe to send again: a stale one is answered with a snapshot.
  #send(): void {
    clearTimeout(this.#timer);
    if (!this.snapshot || !this.unanswered) return;
    const [{ game }, action] = [this.snapshot, this.unanswered];
    this.transport
      .ask({ type: "act", game, after: this.number, action })
      .catch((error: ApiError) => action === this.unanswered && this.#refused(action, error));
  }

  #refused({ kind }: Action, { code, message, temporary }: ApiError): void {
    // The snapshot that follows a reconnect sends it again.
    if (code === "offline") return;
    notices.warn(message);
    // A game that has had all the undos and hints it can hold will never take another.
    const forGood = code === "too_many" && (kind === "undo" || kind === "hint");
    if (temporary && !forGood) {
      this.#timer = window.setTimeout(() => this.#send(), SEND_AGAIN);
    } else {
      this.unanswered = null;
      this.listener.refused();
    }
  }

  #receive(message: Incoming): void {
    if (message.type === "snapshot" && this.follows(message)) this.#take(message);
    else if (message.type === "update" && message.game === this.snapshot?.game) this.#add(message);
  }

  #take(snapshot: Snapshot): void {
    // After a reconnect that missed nothing, the screen carries on and a lost tap is sent again.
    if (snapshot.game === this.snapshot?.game && snapshot.number === this.number)
      return this.#send();
    const { game, fingerprint, view } = snapshot;
    if (view.phase === "cut" && view.move && !view.cut)
      sealFingerprint(game, fingerprint, view.seat);
    // What was missed may be only the other player's half of a cut, a discard or a show.
    const unmade = game === this.snapshot?.game && questionOf(view) === questionOf(this.latest!);
    const unsent = unmade && this.unanswered?.kind === view.move ? this.unanswered : null;
    this.snapshot = snapshot;
    this.latest = view;
    this.number = snapshot.number;
    this.unanswered = null;
    this.listener.reset(snapshot, unsent);
  }

  #add(update: Update): void {
    if (update.number <= this.number) return;
    if (update.number > this.number + 1) return this.transport.reconnect();
    const { steps } = update;
    const [before, action] = [this.latest!, this.unanswered];
    this.number = update.number;
    this.latest = steps.at(-1)?.view ?? before;
    if (action?.kind === "hint" ? !steps.length : action && steps.some((s) => answers(s, action))) {
      this.unanswered = null;
    }
    this.listener.update(update, before);
  }
}
