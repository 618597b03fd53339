import type { Component } from "svelte";
import Online from "../screens/online/Online.svelte";

type Load = () => Promise<{ default: Component }>;

/**
 * Screens that load when first visited, by the first part of their path.
 * Any other path shows the title or the game against Quincy.
 */
export const ROUTES: Record<string, Load> = {
  // It fetches its own parts, which other screens need too.
  lobby: async () => ({ default: Online }),
  review: () => import("../screens/review/Review.svelte"),
  games: () => import("../screens/games/PastGames.svelte"),
  data: () => import("../screens/data/YourData.svelte"),
  "home-screen": () => import("../screens/data/HomeScreen.svelte"),
  practice: () => import("../screens/practice/Practice.svelte"),
  calculator: () => import("../screens/calculator/Calculator.svelte"),
  learn: () => import("../screens/lessons/Lessons.svelte"),
  analysis: () => import("../screens/analysis/Analysis.svelte"),
  friends: () => import("../screens/friends/Friends.svelte"),
  offer: () => import("../screens/slow/OfferPage.svelte"),
  slow: () => import("../screens/slow/Slow.svelte"),
  watch: () => import("../screens/watch/Watch.svelte"),
  ratings: () => import("../screens/ratings/Ratings.svelte"),
  clubs: () => import("../screens/club/Clubs.svelte"),
  club: () => import("../screens/club/ClubScreen.svelte"),
  fair: () => import("../screens/fair/FairDeal.svelte"),
};
