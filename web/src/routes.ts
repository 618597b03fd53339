import type { Component } from "svelte";
import Online from "./online/Online.svelte";

type Load = () => Promise<{ default: Component }>;

/**
 * Screens that load when first visited, by the first part of their path, as in
 * `practice: () => import("./screens/practice/Practice.svelte")`.
 * Any other path shows the title or the game against Quincy.
 */
export const ROUTES: Record<string, Load> = {
  // Part of the first load: a match's clocks will not wait for a download.
  lobby: async () => ({ default: Online }),
};
