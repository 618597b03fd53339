/**
 * The games kept on this device, in IndexedDB. Every later release must read what this one writes.
 * A write checks what it follows in the same transaction, so two tabs cannot fork a game.
 */

import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { DeviceGame, PastGame } from "../api/protocol";

/** As device/saved.py writes it. */
export interface SavedGame extends Omit<DeviceGame, "match" | "ended_at" | "sent_at"> {
  format: number;
  /** Releases before matches wrote none. */
  match?: DeviceGame["match"];
  result: PastGame | null;
}

export interface Kept {
  game: SavedGame;
  /** The server has it. This copy is for reviewing without a connection. */
  sent?: true;
  /** Why the server will not have it. */
  refusal?: string;
  /** The guest's `erased_at` when it was sent or refused. A later erasing covers it. */
  erasedAt?: number | null;
}

interface Schema extends DBSchema {
  games: { key: string; value: Kept };
  /** Under "latest", the id of the game on the table. */
  table: { key: "latest"; value: string };
}

const DAMAGED = "It is damaged, and could not be finished.";
/** Tells other tabs, and this one's page, that a game has changed. */
export const GAMES_CHANNEL = "cribbage-games";

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (opening = undefined);
  opening ??= openDB<Schema>("cribbage", 1, {
    upgrade(database) {
      database.createObjectStore("games", { keyPath: "game.id" });
      database.createObjectStore("table");
    },
    // A later release wants to upgrade it.
    blocking() {
      void opening?.then((database) => database.close());
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/** Strict, so that a move outlasts a flat battery as well as a closed tab. */
async function writing() {
  const tx = (await open()).transaction(["games", "table"], "readwrite", { durability: "strict" });
  return { games: tx.objectStore("games"), table: tx.objectStore("table"), done: tx.done };
}

export async function all(): Promise<Kept[]> {
  return (await open()).getAll("games");
}

export async function find(id: string): Promise<Kept | undefined> {
  return (await open()).get("games", id);
}

export async function latest(): Promise<Kept | undefined> {
  const id = await (await open()).get("table", "latest");
  return id ? find(id) : undefined;
}

/** Makes it the latest, if that is still `following`, which `forgetting` deletes. */
export async function begin(game: SavedGame, following: string | undefined, forgetting: boolean) {
  const { games, table, done } = await writing();
  const id = await table.get("latest");
  const before = id ? await games.get(id) : undefined;
  if (before?.game.id !== following) return;
  const writes: Promise<unknown>[] = [games.add({ game }), table.put(game.id, "latest"), done];
  if (before && forgetting) writes.push(games.delete(before.game.id));
  else if (before && !before.game.result) writes.push(games.put({ ...before, refusal: DAMAGED }));
  await Promise.all(writes);
}

/** Saves it with one more action. False if the stored one is not just one short. */
export async function extend(game: SavedGame): Promise<boolean> {
  const { games, done } = await writing();
  const kept = await games.get(game.id);
  if (kept?.game.log.length !== game.log.length - 1) return false;
  await Promise.all([games.put({ ...kept, game }), done]);
  return true;
}

export async function mark(id: string, marks: Omit<Kept, "game">): Promise<void> {
  const { games, done } = await writing();
  const kept = await games.get(id);
  await Promise.all([kept && games.put({ game: kept.game, ...marks }), done]);
}

export async function remove(ids: string[]): Promise<void> {
  const { games, done } = await writing();
  await Promise.all([...ids.map((id) => games.delete(id)), done]);
}
