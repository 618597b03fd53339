/** The invite code that this tab came with, kept until it is used so that a reload still waits. */

import { router } from "../../../ui/router.svelte";
import { ONLINE } from "../address";

const KEY = "cribbage.invitation";

export function keepInvitation(code: string | null): void {
  try {
    if (code) sessionStorage.setItem(KEY, code);
    else sessionStorage.removeItem(KEY);
  } catch {
    // Storage is off: the wait lasts as long as this page.
  }
}

/** Moves a code from the address bar into storage, and goes to the lobby. */
export function takeInvitation(): string | null {
  // A link pasted from a message often has the sentence's full stop on its end.
  const code = router.query("invite")?.match(/[0-9a-z]{1,32}/i)?.[0];
  if (code) {
    keepInvitation(code);
    router.go(ONLINE, { replace: true });
    return code;
  }
  try {
    return router.path === ONLINE ? sessionStorage.getItem(KEY) : null;
  } catch {
    return null;
  }
}
