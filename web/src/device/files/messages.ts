/** What the page and the service worker share. */

export const FILES_CACHE = "cribbage-release";
export const BYTECODE_CACHE = "cribbage-bytecode";
export const FILES_CHANNEL = "cribbage-files";

export type Command = "take over" | "cancel";
/** `progress` runs from 0 to 1. */
export type News = { progress: number } | { noRoom: true };
