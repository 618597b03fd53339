/** The game against Quincy: whether there is one, and whether the player is seated at it. */

import { socket } from "../../api/socket.svelte";
import type { ApiError, Incoming } from "../../api/transport";
import { me } from "../../player/guest.svelte";
import { notices } from "../../player/notices.svelte";
import { GameState } from "../../table/state/gameState.svelte";
import { dialogs } from "../../ui/dialog/open.svelte";
import { doubleTap } from "../../ui/doubleTap.svelte";
import { router } from "../../ui/router.svelte";

const ASK_AGAIN = 1500;

class QuincyGame {
  readonly gameState = new GameState(socket, (snapshot) => snapshot.level !== null);
  /** The server has said whether a game is under way, so the first screen can be chosen. */
  known = $state(false);
  seated = $state(false);
  #wanted = $state.raw<{ replacing: string | null } | null>(null);

  constructor() {
    socket.listen((message) => this.#receive(message));
  }

  /** Nobody has won yet, as far as the server has said. The screen may be behind. */
  get underWay(): boolean {
    const { latest } = this.gameState.sync;
    return !!latest && !latest.result;
  }

  /** There is a game to go back to, if only for its ending. */
  get resumable(): boolean {
    return this.underWay || this.#endingUnread;
  }

  get #endingUnread(): boolean {
    const { latest, snapshot } = this.gameState.sync;
    return latest?.result?.ending === "pegged_out" && snapshot?.game === me.settings.ending_due;
  }

  get starting(): boolean {
    return !!this.#wanted;
  }

  /** Goes to the game under way, or starts one. */
  play(): void {
    router.go("/");
    doubleTap.guard();
    if (this.resumable) this.seated = true;
    else this.startNew();
  }

  /** Goes to the title screen. The game waits. */
  goToTitle(): void {
    this.seated = false;
    router.go("/");
  }

  /** Starts a new game, asking first if one is under way. */
  restart(): void {
    if (this.underWay) dialogs.open("restart");
    else this.startNew();
  }

  startNew(): void {
    doubleTap.guard();
    this.leaveResult();
    this.#wanted = { replacing: this.gameState.snapshot?.game ?? null };
    if (socket.status !== "open") notices.warn("The new game will start once you are reconnected.");
    this.#tellOfEnding();
    void this.#ask();
  }

  /** If the result is on screen, it is not shown again. */
  leaveResult(): void {
    if (this.gameState.view?.phase === "over") this.#setEndingDue("");
  }

  /** It is kept with the settings, so that every tab and device agrees. */
  #setEndingDue(game: string): void {
    if (game !== me.settings.ending_due) me.change({ ending_due: game });
  }

  /** A game that is replaced before its result is drawn still counts, so the player is told. */
  #tellOfEnding(): void {
    if (!this.#wanted || !this.#endingUnread) return;
    const [mine, his] = this.gameState.sync.latest!.scores;
    notices.warn(`You ${mine > his ? "won" : "lost"} that game, ${mine} to ${his}.`);
    this.#setEndingDue("");
  }

  async #ask(): Promise<void> {
    // The new game takes its level and house rules from the saved settings.
    await me.saved();
    const wanted = this.#wanted;
    if (!wanted) return;
    socket.ask({ type: "new_game", ...wanted }).catch(({ code, message }: ApiError) => {
      // The welcome that follows a reconnect asks again.
      if (code === "offline" || wanted !== this.#wanted) return;
      notices.warn(message);
      if (code === "wait") setTimeout(() => this.#ask(), ASK_AGAIN);
      else this.#wanted = null;
    });
  }

  #receive(message: Incoming): void {
    this.#tellOfEnding();
    if (message.type === "welcome") {
      if (!message.quincy_game) this.#forget();
      void this.#ask();
    } else if (message.type === "snapshot" && message.level !== null) {
      const fresh = this.#wanted && message.game !== this.#wanted.replacing;
      if (fresh) this.#wanted = null;
      if (message.view.phase !== "over") this.#setEndingDue(message.game);
      if (fresh || !this.known) this.seated = this.resumable;
      this.known = true;
    } else if (message.type === "error" && !message.id) {
      const onScreen = this.seated && router.path === "/";
      if (onScreen && message.game === this.gameState.snapshot?.game) notices.warn(message.message);
    }
  }

  #forget(): void {
    this.known = true;
    this.seated = false;
    this.gameState.forget();
  }
}

export const quincy = new QuincyGame();
