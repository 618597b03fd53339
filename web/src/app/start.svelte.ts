/** What makes the page behave as an app. */

import { socket } from "../api/socket.svelte";
import { takeOver } from "../device/files/files";
import { offline } from "../device/offline.svelte";
import { notices } from "../player/notices.svelte";
import { ONLINE } from "../screens/online/address";
import { lobby } from "../screens/online/lobby/lobby.svelte";
import { online } from "../screens/online/table/game.svelte";
import { quincy } from "../screens/quincy/game.svelte";
import { remindOfTurns } from "../screens/slow/reminders.svelte";
import { router } from "../ui/router.svelte";
import { holdWakeLock } from "../ui/wakeLock";
import { catchBack, handleBack } from "./back";
import { release } from "./release.svelte";

const LOOK_AGAIN = 1000;

/** On the title screen or in the lobby, with nothing begun that a reload would lose. */
function isIdle(): boolean {
  if (socket.status !== "open" || online.game || document.querySelector("dialog[open]"))
    return false;
  if (lobby.calls.length) return false;
  if (router.path === "/") return !quincy.seated && !quincy.starting && !quincy.underWay;
  const { standing } = lobby;
  return lobby.onScreen && !!standing && !standing.sent.length;
}

export function startApp(): void {
  handleBack();
  release.watch();
  remindOfTurns();
  // A damaged game is set aside, so it has no screen of its own to say so.
  socket.listen((message) => {
    if (message.type === "error" && message.code === "unreadable" && !message.id)
      notices.warn(message.message);
  });
  $effect.root(() => {
    const atQuincys = $derived(router.path === "/" && quincy.seated);
    const atOnline = $derived(router.path === ONLINE);
    const playing = $derived(
      (atQuincys && quincy.underWay) ||
        (atOnline && !!online.gameState.view && online.gameState.view.phase !== "over"),
    );
    $effect(() => (playing ? holdWakeLock() : undefined));
    $effect(() => {
      if (atQuincys || atOnline) catchBack();
    });
    $effect(() => {
      if (!release.outdated && !offline.updateWaiting) return;
      const timer = setInterval(() => {
        if (!isIdle()) return;
        clearInterval(timer);
        if (release.outdated) location.reload();
        else void takeOver();
      }, LOOK_AGAIN);
      return () => clearInterval(timer);
    });
  });
}
