/** Starts the page afresh, so that it remembers nothing of the guest as they were. */

import { Stored } from "../../player/stored";

type Reason = "moved" | "erased" | "signed in" | "signed out" | "deleted";

const stored = new Stored("tab", "cribbage.restarted");

export function restart(reason: Reason): void {
  stored.set(reason);
  location.replace(location.pathname);
}

/** True only the first time that it is asked. */
export function restartedFor(reason: Reason): boolean {
  const was = stored.get() === reason;
  if (was) stored.set(null);
  return was;
}
