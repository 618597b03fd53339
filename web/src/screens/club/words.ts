/** A club night, in words. */

import type { Club, ClubGame, ClubNight, Correction, NightStanding } from "../../api/protocol";
import type { NightResults, FinalScore, Person, Scorecard } from "../../api/protocol";
import { isolated } from "../../ui/names";
import { listed, plural } from "../../ui/words";

export const WINNING_SCORE = 121;

export const CARD_KEY = "Game points / games won, and spread";

export const signed = (spread: number) => (spread < 0 ? `−${-spread}` : `+${spread}`);

/** As clubs write it: 13/6 +74 */
export function cardText({ game_points, wins, spread }: Scorecard): string {
  return `${game_points}/${wins} ${signed(spread)}`;
}

export function cardSaid({ game_points, wins, spread }: Scorecard): string {
  const points = plural(game_points, "game point");
  return `${points}, ${plural(wins, "game")} won, spread ${signed(spread)}`;
}

/** `odd` names whoever an odd player out has in place of an opponent. */
export function sidesOf(players: Person[], odd = "Quincy"): string[] {
  return [isolated(players[0].name), players[1] ? isolated(players[1].name) : odd];
}

export function sidesIn({ players, how }: ClubGame, night: ClubNight): string[] {
  const isBye = how ? how === "bye" : night.odd === "bye";
  return sidesOf(players, isBye ? "Bye" : "Quincy");
}

export function opponentOf(member: string, game: ClubGame, night: ClubNight): string {
  return sidesIn(game, night)[game.players[0].id === member ? 1 : 0];
}

export function outcomeText(sides: string[], { winner, loser_score }: FinalScore): string {
  return `${sides[winner]} won, ${WINNING_SCORE} to ${loser_score}`;
}

export function stateOf(game: ClubGame, night: ClubNight): string {
  const { state, how, table, winner, loser_score, is_forfeit } = game;
  const outcome =
    winner === null ? "" : outcomeText(sidesIn(game, night), { winner, loser_score: loser_score! });
  return {
    planned: "To come",
    called: how === "board" ? `Table ${table}` : "Called to play online",
    playing: "Playing online",
    entered: `To be confirmed: ${outcome}`,
    disputed: `Disputed: ${outcome}`,
    done: outcome + (is_forfeit ? ", by forfeit" : ""),
    void: "Void",
  }[state];
}

export function progressOf(night: ClubNight): string {
  if (night.champion) return `${isolated(night.champion.name)} is the champion`;
  if (night.is_over) return "Final standings";
  if (night.stage === "check_in") return `${plural(night.present, "player")} checked in`;
  return night.stage === "knockout" ? "The knock-out" : `${plural(night.games_left, "game")} to go`;
}

/** Who won a night that is over, and where this member came. */
export function resultText({ standings, champion }: ClubNight, member?: string): string {
  const first = champion ? [] : standings.filter(({ place, games }) => place === 1 && games);
  const names = listed(first.map(({ id, name }) => (id === member ? "You" : isolated(name))));
  const own = standings.find((row) => row.id === member && row.games && !first.includes(row));
  const place = own ? `You are in place ${own.place}, with ${cardText(own.card)}.` : "";
  return `${names && `${names} won the night.`} ${place}`.trim();
}

/** What a member is wanted for at a real board, if anything. */
export function boardTask({ you, night, own }: Club): string {
  const games = own?.games ?? [];
  if (games.some(({ state, answered }) => state === "entered" && answered !== you!.id))
    return "You have a score to confirm.";
  const game = games.find(({ state, how }) => state === "called" && how === "board");
  return game ? `Table ${game.table}, against ${opponentOf(you!.id, game, night!)}.` : "";
}

export function roundName(round: number, { bracket }: ClubNight): string {
  const left = (bracket.at(-1)?.round ?? round) - round;
  return ["Final", "Semi-finals", "Quarter-finals"][left] ?? `Last ${2 ** (left + 1)}`;
}

/** Why one player is above the next. Nothing if game points alone say why. */
export function tieBreak(above: NightStanding, below: NightStanding): string {
  const [one, two] = sidesOf([above, below]);
  const [a, b] = [above.card, below.card];
  const both = `${one} and ${two} both have ${plural(a.game_points, "game point")}`;
  const andWins = `${both} and ${plural(a.wins, "win")}`;
  const same = `${one} and ${two} have the same game points, wins, net spread and plus spread`;
  return {
    game_points: "",
    wins: `${both}. ${one} is ahead on games won, ${a.wins} to ${b.wins}.`,
    spread: `${andWins}. ${one} is ahead on net spread, ${signed(a.spread)} to ${signed(b.spread)}.`,
    plus:
      `${andWins}, with the same net spread. ${one} is ahead on plus spread, ` +
      `which adds up only the winning margins, ${a.plus} to ${b.plus}.`,
    meetings: `${same}. ${one} is ahead on the games between those who are tied.`,
    nothing: `${same}, and no game between them settles it. They share the place.`,
  }[below.behind_on ?? "game_points"];
}

export function correctionText({ organiser, ruling, players, before, after }: Correction): string {
  const sides = sidesOf(players, "Quincy or a bye");
  const did = {
    result: before ? "set the result of" : "entered",
    forfeit: "gave a forfeit in",
    void: "voided",
    restart: "restarted",
  }[ruling];
  const now = after ? `: ${outcomeText(sides, after)}` : "";
  const was = before && outcomeText(sides, before);
  const changed = was && `: ${was}` !== now ? ` Before: ${was}.` : "";
  return `${isolated(organiser)} ${did} ${sides.join(" v ")}${now}.${changed}`;
}

/** Each round's name and its games, by table. */
export function byRound({ night, games }: NightResults): [string, ClubGame[]][] {
  const rounds = new Map<string, ClubGame[]>();
  const inOrder = [...games].sort(
    (a, b) => +a.is_knockout - +b.is_knockout || a.round - b.round || a.table - b.table,
  );
  for (const game of inOrder) {
    const name = game.is_knockout ? roundName(game.round, night) : `Round ${game.round}`;
    rounds.set(name, [...(rounds.get(name) ?? []), game]);
  }
  return [...rounds];
}
