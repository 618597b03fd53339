/** Joins play on the device to the rest of the page. */

import { untrack } from "svelte";
import { answerOnDevice } from "../device/answers";
import { offline } from "../device/offline.svelte";
import { sending } from "../device/sending.svelte";
import { me } from "../player/guest.svelte";
import { inbox } from "../player/inbox.svelte";
import { online } from "../screens/online/table/game.svelte";
import { quincy } from "../screens/quincy/game.svelte";

export function startDevice(): void {
  answerOnDevice(() => online.underWay || !!inbox.contents.games.length);
  offline.start();
  if (offline.ready) {
    me.recall();
    void quincy.startOnDevice();
  }
  $effect.root(() => {
    $effect(() => {
      if (offline.ready) document.documentElement.dataset.offline = "ready";
      else {
        delete document.documentElement.dataset.offline;
        untrack(() => quincy.transport.backToServer());
      }
    });
    // Games are sent even after it has been turned off.
    $effect(() => void (offline.everOn && untrack(() => sending.start())));
  });
}
