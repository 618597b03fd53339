/** The invite code that this tab came with, kept until it is used so that a reload still waits. */

import { Stored } from "../../../player/stored";
import { router } from "../../../ui/router.svelte";
import { ONLINE } from "../address";

export const keptInvitation = new Stored("tab", "cribbage.invitation");

/** Moves a code from the address bar into storage, and goes to the lobby. */
export function takeInvitation(): string | null {
  // A link pasted from a message often has the sentence's full stop on its end.
  const code = router.query("invite")?.match(/[0-9a-z]{1,32}/i)?.[0];
  if (!code) return keptInvitation.get();
  keptInvitation.set(code);
  router.go(ONLINE, { replace: true });
  return code;
}
