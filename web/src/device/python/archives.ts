/** The zips that Python starts from, and their precompiled copies. */

import type { Lockfile } from "pyodide";
import { BYTECODE_CACHE } from "../files/messages";

/** From tools/device-files.js. */
declare const DEVICE_FILES: {
  runtime: string;
  lockFile: Lockfile;
  archives: Record<Name | "tables", { id: string; pieces: string[] }>;
};

export const { runtime, lockFile, archives } = DEVICE_FILES;
const SOURCES = ["library", "numpy", "cribbage"] as const;
type Name = (typeof SOURCES)[number];

/** Bytecode suits only the Python that made it. */
const keyOf = (name: Name) => new URL(`${runtime}${archives[name].id}`, location.origin).href;

export async function asFetched(name: Name | "tables"): Promise<Blob> {
  const pieces = archives[name].pieces.map(async (address) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} could not be fetched`);
    return response.blob();
  });
  return new Blob(await Promise.all(pieces));
}

export async function quickest(name: Name): Promise<Blob> {
  const precompiled = await caches.match(keyOf(name), { cacheName: BYTECODE_CACHE });
  return precompiled ? precompiled.blob() : asFetched(name);
}

/** Makes the copies that are missing, and deletes those of other releases. */
export async function precompile(compile: (zip: Uint8Array) => BodyInit): Promise<void> {
  const cache = await caches.open(BYTECODE_CACHE);
  const held = (await cache.keys()).map(({ url }) => url);
  for (const name of SOURCES.filter((each) => !held.includes(keyOf(each)))) {
    const sources = new Uint8Array(await (await asFetched(name)).arrayBuffer());
    await cache.put(keyOf(name), new Response(compile(sources)));
  }
  const stale = held.filter((key) => !SOURCES.map(keyOf).includes(key));
  await Promise.all(stale.map((key) => cache.delete(key)));
}
