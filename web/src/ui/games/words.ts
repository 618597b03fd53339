/** The games and matches as players name them. */

import { USUAL_GAME, VARIANTS } from "../../api/protocol";
import type { GameChoice, MatchLength, Variant } from "../../api/protocol";

export type GameName = Variant["game"];
/** A variant, a choice or a past game. */
export type Named = Pick<Variant, "game" | "target">;

export const GAMES: Record<GameName, { name: string; about: string }> = {
  "six-card": { name: "Six-card", about: "The usual game, for two." },
  "five-card": { name: "Five-card", about: "The old, quick game for two. Hands of three." },
  "three-hand": { name: "Three-hand", about: "Three players, each for themselves." },
  partners: { name: "Partners", about: "Four players. You share a score with the one opposite." },
};

export const USUAL_CHOICE: GameChoice = {
  game: USUAL_GAME.game,
  target: USUAL_GAME.target,
  match: null,
};

/** What a game can be played to, its usual target first. */
export function targetsOf(game: GameName): number[] {
  return VARIANTS.filter((variant) => variant.game === game).map(({ target }) => target);
}

export function variantOf({ game, target }: Named): Variant {
  return VARIANTS.find((each) => each.game === game && each.target === target) ?? USUAL_GAME;
}

/** Six-card to 121. */
export function isUsual({ game, target }: Named): boolean {
  return game === USUAL_GAME.game && target === USUAL_GAME.target;
}

/** "Five-card" or "Three-hand to 61": a game's usual target goes without saying. */
export function gameName({ game, target }: Named): string {
  return GAMES[game].name + (target === targetsOf(game)[0] ? "" : ` to ${target}`);
}

/** "Best of 3", "Race to 7 match points" or "One game" */
export function matchName(match: MatchLength | null): string {
  if (!match) return "One game";
  const { kind, length } = match;
  return kind === "best_of" ? `Best of ${length}` : `Race to ${length} match points`;
}

/** How the match is won, in a sentence or two. */
export function matchAbout({ kind, length }: MatchLength, variant: Variant): string {
  if (kind === "best_of") return `The first to win ${(length + 1) / 2} games takes the match.`;
  const skunks = variant.double_skunk_line ? ", a skunk 2 and a double skunk 3" : " and a skunk 2";
  return `A win is 1 match point${skunks}. The first to ${length} takes the match.`;
}

/** "Five-card" or "Partners to 61, best of 3" */
export function choiceName(choice: Named & { match: MatchLength | null }): string {
  return gameName(choice) + (choice.match ? `, ${matchName(choice.match).toLowerCase()}` : "");
}
