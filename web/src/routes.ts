import type { Component } from "svelte";
import Online from "./online/Online.svelte";

type Load = () => Promise<{ default: Component }>;

/**
 * Screens that load when first visited, by the first part of their path.
 * Any other path shows the title or the game against Quincy.
 */
export const ROUTES: Record<string, Load> = {
  // Part of the first load: a match's clocks will not wait for a download.
  lobby: async () => ({ default: Online }),
  review: () => import("./learn/review/Review.svelte"),
  games: () => import("./learn/history/PastGames.svelte"),
  data: () => import("./learn/history/YourData.svelte"),
  practice: () => import("./learn/practice/Practice.svelte"),
  calculator: () => import("./learn/calculator/Calculator.svelte"),
  fair: () => import("./learn/fair/FairDeal.svelte"),
};
