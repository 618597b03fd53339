/** The game against Quincy: whether there is one, and whether the player is seated at it. */

import { socket } from "../../api/socket.svelte";
import type { ApiError, Incoming } from "../../api/transport";
import { me } from "../../player/guest.svelte";
import { notices } from "../../player/notices.svelte";
import { GameState } from "../../table/state/gameState.svelte";
import { dialogs } from "../../ui/dialog/open.svelte";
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

  get underWay(): boolean {
    const view = this.gameState.view;
    return !!view && view.phase !== "over";
  }

  get starting(): boolean {
    return !!this.#wanted;
  }

  /** Goes to the game under way, or starts one. */
  play(): void {
    router.go("/");
    if (this.underWay) this.seated = true;
    else void this.startNew();
  }

  /** Goes to the title screen. The game waits. */
  goToTitle(): void {
    this.seated = false;
    router.go("/");
  }

  /** Starts a new game, asking first if one is under way. */
  restart(): void {
    if (this.underWay) dialogs.open("restart");
    else void this.startNew();
  }

  async startNew(): Promise<void> {
    this.#wanted = { replacing: this.gameState.snapshot?.game ?? null };
    // The new game takes its level and house rules from the saved settings.
    await me.saved();
    this.#ask();
  }

  #ask(): void {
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
    if (message.type === "welcome") {
      if (!message.quincy_game) this.#forget();
      this.#ask();
    } else if (message.type === "snapshot" && message.level !== null) {
      const fresh = this.#wanted && message.game !== this.#wanted.replacing;
      if (fresh) this.#wanted = null;
      if (fresh || !this.known) this.seated = this.underWay;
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
