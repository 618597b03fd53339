/** The game against Quincy: whether there is one, and whether the player is seated at it. */

import type { Snapshot } from "../../api/protocol";
import type { ApiError, Incoming } from "../../api/transport";
import { offline } from "../../device/offline.svelte";
import { QuincyTransport } from "../../device/transport.svelte";
import { me } from "../../player/guest.svelte";
import { notices } from "../../player/notices.svelte";
import { Stored } from "../../player/stored";
import { GameState } from "../../table/state/gameState.svelte";
import { dialogs } from "../../ui/dialog/open.svelte";
import { doubleTap } from "../../ui/doubleTap.svelte";
import { router } from "../../ui/router.svelte";

const ASK_AGAIN = 1500;
const ENDING_DUE_HERE = new Stored("browser", "cribbage.endingDue");

class QuincyGame {
  readonly transport = new QuincyTransport((snapshot) => this.#isResumable(snapshot));
  readonly gameState = new GameState(this.transport, (snapshot) => snapshot.rules.solo);
  /** It is known whether a game is under way, so the first screen can be chosen. */
  known = $state(false);
  seated = $state(false);
  #wanted = $state.raw<{ replacing: string | null } | null>(null);

  #endingDueHere = $state(ENDING_DUE_HERE.get());

  constructor() {
    ENDING_DUE_HERE.watch((game) => (this.#endingDueHere = game));
    this.transport.listen((message) => this.#receive(message));
  }

  /** For a launch that need not wait for the server. */
  async startOnDevice(): Promise<void> {
    await this.transport.startOnDevice();
    this.known = true;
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
    return latest?.result?.ending === "pegged_out" && this.#isEndingDue(snapshot!.game);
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
    if (!offline.ready && this.transport.status !== "open")
      notices.warn("The new game will start once you are reconnected.");
    this.#tellOfEnding();
    this.#ask();
  }

  /** If the result is on screen, it is not shown again. */
  leaveResult(): void {
    if (this.gameState.view?.phase === "over") this.#setEndingDue("");
  }

  #isEndingDue(game: string): boolean {
    return game === me.settings.ending_due || game === this.#endingDueHere;
  }

  /** For the server's game it is kept with the settings, so that every device agrees. */
  #setEndingDue(game: string): void {
    if (this.transport.onDevice) ENDING_DUE_HERE.set((this.#endingDueHere = game));
    else if (game !== me.settings.ending_due) me.change({ ending_due: game });
  }

  /** A game that is replaced before its result is drawn still counts, so the player is told. */
  #tellOfEnding(): void {
    if (!this.#wanted || !this.#endingUnread) return;
    const [mine, his] = this.gameState.sync.latest!.scores;
    notices.warn(`You ${mine > his ? "won" : "lost"} that game, ${mine} to ${his}.`);
    this.#setEndingDue("");
  }

  #isResumable({ game, view: { result } }: Snapshot): boolean {
    return !result || (result.ending === "pegged_out" && this.#isEndingDue(game));
  }

  #ask(): void {
    const wanted = this.#wanted;
    if (!wanted) return;
    this.transport.ask({ type: "new_game", ...wanted }).catch(({ code, message }: ApiError) => {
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
      if (message.games.every(({ online }) => online)) this.#forget();
      this.#ask();
    } else if (message.type === "snapshot" && message.rules.solo) {
      const fresh = this.#wanted && message.game !== this.#wanted.replacing;
      if (fresh) this.#wanted = null;
      if (message.view.phase !== "over") this.#setEndingDue(message.game);
      if (fresh || !this.known) this.seated = this.resumable;
      this.known = true;
    } else if (message.type === "error" && !message.id) {
      const onScreen = this.seated && router.path === "/";
      const ours = this.transport.onDevice || message.game === this.gameState.snapshot?.game;
      if (onScreen && ours) notices.warn(message.message);
    }
  }

  #forget(): void {
    this.known = true;
    this.seated = false;
    this.gameState.forget();
  }
}

export const quincy = new QuincyGame();
