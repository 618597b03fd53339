/** The game or match against the computer: whether there is one, and whether the player is seated at it. */

import type { NewGame, NextGame, Snapshot, View } from "../../api/protocol";
import type { ApiError, Incoming } from "../../api/transport";
import { offline } from "../../device/offline.svelte";
import { QuincyTransport } from "../../device/transport.svelte";
import { me } from "../../player/guest.svelte";
import { notices } from "../../player/notices.svelte";
import { Stored } from "../../player/stored";
import { GameState } from "../../table/state/gameState.svelte";
import { dialogs } from "../../ui/dialog/open.svelte";
import { doubleTap } from "../../ui/doubleTap.svelte";
import { choiceName } from "../../ui/games/words";
import { router } from "../../ui/router.svelte";
import { listed } from "../../ui/words";

const ASK_AGAIN = 1500;
const A_LONG_WAIT = 700;
const ENDING_DUE_HERE = new Stored("browser", "cribbage.endingDue");

const hasMatchToFinish = ({ match }: View) => !!match && !match.is_over;

class QuincyGame {
  readonly transport = new QuincyTransport((snapshot) => this.#isResumable(snapshot));
  readonly gameState = new GameState(this.transport, (snapshot) => snapshot.rules.solo);
  /** It is known whether a game is under way, so the first screen can be chosen. */
  known = $state(false);
  seated = $state(false);
  /** The game that was asked for is long in coming, as when Python is starting on the device. */
  keptWaiting = $state(false);
  #wanted = $state.raw<{ request: NewGame | NextGame; after: string | null } | null>(null);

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

  /** A match has begun and is not won, as far as the player has read. It may be between games. */
  get inMatch(): boolean {
    const { latest } = this.gameState.sync;
    return !!latest && hasMatchToFinish(latest) && latest.result?.ending !== "abandoned";
  }

  /** There is a game or match to go back to, if only for its ending. */
  get resumable(): boolean {
    return this.underWay || this.inMatch || this.#endingUnread;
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

  /** As `play`, but a player who has chosen another game is asked whether to leave this one for it. */
  playChosen(): void {
    const { snapshot } = this.gameState;
    this.play();
    if (!snapshot || !(this.underWay || this.inMatch)) return;
    const playing = choiceName({ ...snapshot.variant, match: snapshot.view.match });
    if (playing !== choiceName(me.settings.choice)) dialogs.open("restart");
  }

  /** Goes to the title screen. The game waits. */
  goToTitle(): void {
    this.seated = false;
    router.go("/");
  }

  /** Starts the chosen game afresh, asking first if a game or a match is under way. */
  restart(): void {
    if (this.underWay || this.inMatch) dialogs.open("restart");
    else this.startNew();
  }

  startNew(): void {
    const replacing = this.gameState.snapshot?.game ?? null;
    this.#start({ type: "new_game", replacing, choice: me.settings.choice }, replacing);
  }

  /** The match's next game, which is played wherever the match began. */
  nextInMatch(): void {
    const { game } = this.gameState.snapshot!;
    this.#start({ type: "next_game", game }, game);
  }

  #start(request: NewGame | NextGame, after: string | null): void {
    doubleTap.guard();
    this.leaveResult();
    const wanted = (this.#wanted = { request, after });
    this.keptWaiting = false;
    setTimeout(() => (this.keptWaiting ||= this.#wanted === wanted), A_LONG_WAIT);
    const onDevice = request.type === "new_game" && offline.ready;
    if (!onDevice && this.transport.status !== "open")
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
    const { scores, side, result } = this.gameState.sync.latest!;
    const others = listed(scores.filter((_, other) => other !== side).map(String));
    const outcome = result!.winner === side ? "won" : "lost";
    notices.warn(`You ${outcome} that game, ${scores[side]} to ${others}.`);
    this.#setEndingDue("");
  }

  #isResumable({ game, view }: Snapshot): boolean {
    if (!view.result) return true;
    return (
      view.result.ending === "pegged_out" && (hasMatchToFinish(view) || this.#isEndingDue(game))
    );
  }

  #ask(): void {
    const wanted = this.#wanted;
    if (!wanted) return;
    this.transport.ask(wanted.request).catch(({ code, message }: ApiError) => {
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
      const fresh = this.#isAnswer(message);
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

  /** A game that was over before a new one was asked for may be heard of only afterwards. */
  #isAnswer({ game }: Snapshot): boolean {
    const wanted = this.#wanted;
    if (!wanted || game === wanted.after) return false;
    return wanted.request.type === "next_game" || this.resumable;
  }

  #forget(): void {
    this.known = true;
    this.seated = false;
    this.gameState.forget();
  }
}

export const quincy = new QuincyGame();
