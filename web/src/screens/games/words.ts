/** A past or imported game in words: which game it was, who played, and how it ended. */

import type { ImportedGame, Level, PastGame } from "../../api/protocol";
import { choiceName, isUsual, USUAL_CHOICE, variantOf } from "../../ui/games/words";
import { isolated } from "../../ui/names";
import { LEVELS } from "../../ui/words";

/** A device may hold a game from a release that knew only the usual one, and did not say so. */
export function filledIn(saved: PastGame): PastGame {
  const { name, mine, theirs } = saved;
  const usual = { ...USUAL_CHOICE, match: null, in_play: false };
  return Object.assign(usual, { players: ["", name], seat: 0, scores: [mine, theirs] }, saved);
}

/** "Partners to 61, best of 3, game 2", or nothing for a single usual game. */
export function gameIn(game: PastGame | ImportedGame): string {
  if (game.match) return `${choiceName(game)}, game\u00a0${game.match.number}`;
  return isUsual(game) ? "" : choiceName(game);
}

/** The others, in the order of their scores in `outcomeOf`. */
export function companyIn(game: PastGame): string {
  const level = game.opponent === "online" ? "" : LEVELS[game.opponent as Level];
  const [left, next, right] = roundFrom(game.players, game.seat).slice(1).map(isolated);
  if (next === undefined) return level ? `${level} Quincy` : game.name;
  const others =
    right === undefined
      ? `Against ${left} and ${next}`
      : `With ${next}, against ${left} and ${right}`;
  return level ? `${others}, ${level}\u00a0level` : others;
}

export function outcomeOf(game: PastGame): string {
  const word = { won: "Won", lost: "Lost", abandoned: "Left at" }[game.outcome];
  const [mine, ...theirs] = roundFrom(game.scores, game.seat % game.scores.length);
  return `${word}${game.forfeit ? " by forfeit," : ""} ${mine} to ${theirs.join(" and\u00a0")}`;
}

/** "Ann", or "Ann and Cal", by side. */
export function sidesIn(game: ImportedGame): string[] {
  const { sides } = variantOf(game);
  return game.scores.map((_, side) =>
    game.players.filter((_name, seat) => seat % sides === side).join(" and "),
  );
}

function roundFrom<T>(each: T[], first: number): T[] {
  return [...each.slice(first), ...each.slice(0, first)];
}
