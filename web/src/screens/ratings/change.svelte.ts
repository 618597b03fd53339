import type { Ratings } from "../../api/protocol";
import { Query } from "../../api/query.svelte";

/** "+9" or "−9" */
export function signed(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

/** What a game did to the player's rating, in a sentence. Call it as a component is set up. */
export function ratingChange(game: () => string | null): { readonly words: string } {
  const query = new Query<Ratings>(() => game() && "/ratings");
  return {
    get words() {
      const change = query.value?.changes.find((each) => each.game === game());
      if (!change) return "";
      const kind = query.value!.provisional ? "Provisional rating" : "Rating";
      return `${kind} ${change.after} (${signed(change.after - change.before)}).`;
    },
  };
}
