import { deleteDB } from "idb";
import { offline } from "../../../device/offline.svelte";
import { push } from "../../../player/push.svelte";

/** All that this browser keeps of its guest, games played without a connection included. */
export async function forgetEverything(): Promise<void> {
  await push.turnOff();
  if (offline.everOn) {
    offline.turn(false);
    await deleteDB("cribbage");
  }
  try {
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // Storage is off, so there is nothing in it.
  }
}
