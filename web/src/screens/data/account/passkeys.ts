/** The browser's side of passkeys. Each throws `ApiError`. */

import { startAuthentication, startRegistration } from "@simplewebauthn/browser";
import { ApiError, request } from "../../../api/http";
import type { Guest } from "../../../api/protocol";
import { me } from "../../../player/guest.svelte";
import { restart } from "../restart";

/** A merge takes longer the more games there are. */
const PATIENCE = 5 * 60_000;

export async function makePasskey(): Promise<void> {
  const optionsJSON = await request<never>("POST", "/passkeys/options");
  const credential = await startRegistration({ optionsJSON }).catch(({ name }: Error) => {
    const has = name === "InvalidStateError";
    throw new ApiError(
      "failed",
      has ? "This device has your passkey already." : "No passkey was made.",
    );
  });
  await request("POST", "/passkeys", { credential });
}

export async function signIn(): Promise<void> {
  const before = me.guest?.id;
  const optionsJSON = await request<never>("POST", "/sign-in/options");
  const credential = await startAuthentication({ optionsJSON }).catch(() => {
    throw new ApiError("failed", "No passkey was chosen, so nothing has changed.");
  });
  await request("POST", "/sign-in", { credential }, { timeout: PATIENCE }).catch(async (error) => {
    // It may have worked, and only its answer been lost.
    const now = await request<Guest>("POST", "/guest").catch(() => null);
    if (!now || now.id === before) throw error;
  });
  restart("signed in");
}
