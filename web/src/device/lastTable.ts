/**
 * The device's game as it was last shown, so that a launch can draw it while Python starts.
 * It is only a copy: Python's own snapshot follows, and replaces it.
 */

import type { Snapshot } from "../api/protocol";
import type { Incoming } from "../api/transport";
import { Stored } from "../player/stored";

const KEPT = new Stored("browser", "cribbage.lastTable");
/** This script is named after its content, and another release's snapshot may lack a field. */
const RELEASE = import.meta.url;

let snapshot: Snapshot | null = null;

export function remember(message: Incoming): void {
  if (message.type === "snapshot") snapshot = message;
  else if (message.type === "update" && message.game === snapshot?.game)
    snapshot = {
      ...snapshot,
      number: message.number,
      view: message.steps.at(-1)?.view ?? snapshot.view,
    };
  else return;
  KEPT.set(JSON.stringify({ release: RELEASE, snapshot }));
}

/** `drawable` is false for one kept by another release. */
export function recall(): { snapshot: Snapshot; drawable: boolean } | null {
  const kept = KEPT.json<{ release: string; snapshot: Snapshot }>();
  return kept && { snapshot: kept.snapshot, drawable: kept.release === RELEASE };
}

export function forget(ids: string[]): void {
  if (ids.includes(recall()?.snapshot.game ?? "")) KEPT.set(null);
}
