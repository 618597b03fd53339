/** Fetching, changing over and removing the files that play on the device needs. */

import { BYTECODE_CACHE, FILES_CACHE, type Command } from "./messages";

const WORKER = "/offline-worker.js";
/** The files as they are kept, with Python's bytecode, and some to spare. */
const ROOM = 70_000_000;
/** An empty module that names the vector type, which came last of all that Quincy needs. */
const VECTORS = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

export const NO_ROOM = `This device is short of room. It needs about ${ROOM / 1e6} MB free.`;

const isOurs = (worker: ServiceWorker | null) => !!worker?.scriptURL.endsWith(WORKER);
const tell = (worker: ServiceWorker | null, command: Command) => worker?.postMessage(command);

/** Why it can never work here, in a sentence. Empty if it may. */
export function obstacle(): string {
  if (!isSecureContext) return "A browser allows this only at a secure address, one with https.";
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(VECTORS))
    return "This browser is too old for it. An iPhone or iPad needs iOS 16.4 or later.";
  if (!navigator.serviceWorker || !window.caches || !window.indexedDB)
    return "This browser keeps no files here. It may be in a private window.";
  return "";
}

export async function hasRoom(): Promise<boolean> {
  const { quota = Infinity } = (await navigator.storage?.estimate?.()) ?? {};
  return quota >= ROOM;
}

function reaches(worker: ServiceWorker, states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve, reject) => {
    const look = () => {
      if (states.includes(worker.state)) resolve();
      else if (worker.state === "redundant") reject(new Error("The download was interrupted."));
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

/** Fetches what is not yet kept of the server's release. Rejects if that is interrupted. */
export async function download(): Promise<void> {
  const registration = await navigator.serviceWorker.register(WORKER);
  if (!registration.installing) await registration.update();
  const { installing } = registration;
  if (installing) await reaches(installing, ["installed", "activating", "activated"]);
}

/** Whether a whole release is kept and "in use", and whether another is "waiting" to be. */
export async function has(which: "in use" | "waiting"): Promise<boolean> {
  const registration = await navigator.serviceWorker.getRegistration();
  return isOurs(registration?.[which === "waiting" ? "waiting" : "active"] ?? null);
}

/** Changes over to the release that is waiting, in every tab. */
export async function takeOver(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting ?? null;
  tell(waiting, "take over");
  if (waiting) await reaches(waiting, ["activated"]);
}

export async function remove(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  const { installing = null, waiting = null, active = null } = registration ?? {};
  for (const worker of [installing, active]) tell(worker, "cancel");
  if ([installing, waiting, active].some(isOurs)) await registration!.unregister();
  await Promise.all([FILES_CACHE, BYTECODE_CACHE].map((name) => caches.delete(name)));
}
