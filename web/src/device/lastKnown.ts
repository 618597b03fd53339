/** The server's last answers about the player's history, for when it is out of reach. */

import { request } from "../api/http";
import { Stored } from "../player/stored";

const KEPT = new Stored("browser", "cribbage.lastKnown");
export const REMEMBERED = ["/statistics", "/skill", "/games?page=0"];

export function lastKnown(path: string): unknown {
  return KEPT.json<Record<string, unknown>>()?.[path];
}

export function remember(path: string, answer: unknown): void {
  KEPT.set(JSON.stringify({ ...KEPT.json<object>(), [path]: answer }));
}

/** They pass through `answers.ts`, which remembers them. */
export async function refreshLastKnown(): Promise<void> {
  for (const path of REMEMBERED) await request("GET", path);
}
