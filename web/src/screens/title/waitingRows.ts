/** The title screen's list of what waits for the player, in words. */

import type { ListedClub, ListedGame, Offer } from "../../api/protocol";
import { me } from "../../player/guest.svelte";
import type { inbox } from "../../player/inbox.svelte";
import { Stored } from "../../player/stored";
import { choiceName, gameName, isUsual, variantOf } from "../../ui/games/words";
import { isolated } from "../../ui/names";
import { router } from "../../ui/router.svelte";
import { ONLINE } from "../online/address";
import { seeking } from "../online/lobby/seeking.svelte";
import { namesIn, paceName, progressOf, timeLeft } from "../slow/words";

export interface Row {
  key: string;
  main: string;
  about: string;
  tone: "urgent" | "due" | "quiet";
  run: () => void;
}

const leadsTo = (address: string) => ({ key: address, run: () => router.go(address) });

function gameRow(game: ListedGame): Row {
  const { id, state, players, seat, scores, seconds, is_urgent, has_note } = game;
  const names = namesIn(game);
  const side = seat % variantOf(game).sides;
  const score = [scores[side], ...scores.filter((_, each) => each !== side)].join(" to ");
  const main = {
    your_turn: `Your turn with ${names}`,
    over: `Your game with ${names} is over`,
    waiting: players.length > 2 ? `Playing ${names}` : `Waiting for ${names}`,
  }[state];
  const about = [
    has_note && "A note for you",
    !isUsual(game) && gameName(game),
    state === "over" ? "See how it ended" : score,
    seconds !== null && `${is_urgent ? "only " : ""}${timeLeft(seconds)} left`,
  ];
  const tone = is_urgent ? "urgent" : state === "waiting" && !has_note ? "quiet" : "due";
  return { ...leadsTo(`/slow/${id}`), main, about: about.filter(Boolean).join(" · "), tone };
}

function offerRow({ code, terms, days }: Offer, main: string, tone: Row["tone"]): Row {
  const about = `${choiceName(terms)} · ${paceName(days)}`;
  return { ...leadsTo(`/offer/${code}`), main, about, tone };
}

const OFFERED = new Stored("browser", "cribbage.lessonsOffered");
const wasOffered = !!OFFERED.get();

/** To someone who has never played here, until the page is next opened. */
function newcomersRow(): Row[] {
  const { tips_seen, lessons_done } = me.settings;
  if (wasOffered || tips_seen?.length !== 0 || lessons_done?.length) return [];
  OFFERED.set("yes");
  const words = { main: "New to cribbage?", about: "Quincy will teach you, in ten minutes" };
  return [{ ...leadsTo("/learn/race"), ...words, tone: "due" }];
}

function clubRow({ id, name, is_on }: ListedClub): Row {
  const words = { main: isolated(name), about: is_on ? "Club night is on" : "Your club" };
  return { ...leadsTo(`/club/${id}`), ...words, tone: is_on ? "due" : "quiet" };
}

function seekersRow(count: number): Row[] {
  const row = { key: "seekers", tone: "quiet" as const };
  if (seeking.on) {
    const words = { main: "Looking for a game", about: "You will be called. Play meanwhile." };
    return [{ ...row, ...words, run: () => router.go(ONLINE) }];
  }
  if (!count) return [];
  const main = `${count === 1 ? "Someone is" : `${count} people are`} waiting for a game`;
  return [{ ...row, main, about: "Tap to play online now", run: () => seeking.startInLobby() }];
}

export function waitingRows({ contents, challenges }: typeof inbox, seekers: number): Row[] {
  const games = (due: boolean) => contents.games.filter((g) => (g.state !== "waiting") === due);
  return [
    ...contents.clubs.filter(({ is_on }) => is_on).map(clubRow),
    ...games(true).map(gameRow),
    ...challenges.map((each) =>
      offerRow(each, `${isolated(each.people[0].name)} challenges you`, "due"),
    ),
    ...contents.requests.map(({ id, name }): Row => {
      const words = { main: `${isolated(name)} asks to be friends`, about: "Tap to answer" };
      return { ...leadsTo("/friends"), ...words, key: id, tone: "due" };
    }),
    ...newcomersRow(),
    ...seekersRow(seekers),
    ...games(false).map(gameRow),
    ...contents.offers
      .filter((offer) => offer.people[0].id === me.guest?.id && progressOf(offer))
      .map((offer) => offerRow(offer, progressOf(offer), "quiet")),
    ...contents.clubs.filter(({ is_on }) => !is_on).map(clubRow),
  ];
}
