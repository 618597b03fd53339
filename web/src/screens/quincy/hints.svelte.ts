/** Hint: the engine's choice where there are cards to choose, and otherwise what to do now. */

import type { GameState } from "../../table/state/gameState.svelte";
import { questionOf } from "../../table/state/steps";
import { stepOf, tipFor } from "../../table/text/tips";

interface Advice {
  reason: string;
  cards: readonly string[];
}

const THINKING = "Let me think…";
const NOT_CONNECTED = "A hint must wait until you are reconnected.";

export class Hints {
  /** The position that the advice is for. It goes when the position does. */
  #asked = $state<string | null>(null);
  #advice = $state.raw<Advice | null>(null);
  /** The update that the hint was asked after. An answer to an earlier question is dropped. */
  #after = 0;

  constructor(private readonly gameState: GameState) {}

  get advice(): Advice | null {
    return this.#asked === this.#position() ? this.#advice : null;
  }

  /** Listens for answers until the returned function is called. */
  listen(): () => void {
    const { gameState } = this;
    const stops = [
      gameState.transport.listen((message) => {
        if (message.type === "hint") {
          const current = message.game === gameState.snapshot?.game && message.number > this.#after;
          if (current && this.advice?.reason === THINKING) this.#advice = message;
        } else if (message.type === "error") {
          const refused = message.request && message.game === gameState.snapshot?.game;
          if (refused && !this.#advice?.cards.length) this.#asked = null;
        } else if (message.type === "snapshot" && this.advice?.reason === THINKING) {
          // The answer may have gone with the connection.
          this.ask();
        } else if (message.type === "welcome" && this.advice?.reason === NOT_CONNECTED) {
          this.#asked = null;
        }
      }),
      gameState.watch(() => this.advice || (this.#asked = null)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  ask(): void {
    const { view, move, paused, sync, transport, variant, firstDealer } = this.gameState;
    if (!view || paused || sync.unanswered?.kind === "hint" || this.advice?.cards.length) return;
    this.#asked = this.#position();
    this.#after = sync.number;
    const step = move && stepOf(view);
    if (transport.status !== "open" && (sync.unanswered || view.can_hint)) {
      this.#say(NOT_CONNECTED);
    } else if (move && view.can_hint) {
      this.#say(THINKING);
      sync.act({ kind: "hint" });
    } else if (step) this.#say(tipFor(step, variant, firstDealer !== null));
    else if (view.deal?.show) this.#say(tipFor("next", variant));
    else this.#say("Nothing to do just yet. It will be your turn in a moment.");
  }

  #say(reason: string): void {
    this.#advice = { reason, cards: [] };
  }

  #position(): string {
    const { view, snapshot, settling } = this.gameState;
    return view ? `${snapshot?.game} ${settling} ${questionOf(view)}` : "";
  }
}
