/** Which of the page's questions the device answers, in the server's place. */

import { answerFirst, type ApiError } from "../api/http";
import { socket } from "../api/socket.svelte";
import * as games from "./games";
import { lastKnown, remember, REMEMBERED } from "./lastKnown";
import { offline } from "./offline.svelte";
import { python } from "./python/python";

const OF_A_GAME = /^\/games\/(\w+)\/(scores|review|record)$/;
const NEEDS_NO_HISTORY = /^\/(calculator|practice\/count|lessons|analysis(?!\/record))\b/;

/** The server gives no advice during a game with a person, so it is then the one to ask. */
export function answerOnDevice(inMatch: () => boolean): void {
  answerFirst(async (path, fromServer) => {
    if (offline.on && REMEMBERED.includes(path)) return orLastKnown(path, fromServer);
    if (!offline.ready) return fromServer();
    const inReach = socket.status === "open";
    const game = OF_A_GAME.exec(path)?.[1];
    if (game && (await games.find(game))) return python.get(path);
    if (NEEDS_NO_HISTORY.test(path))
      return inReach && (inMatch() || !python.running) ? fromServer() : python.get(path);
    return fromServer();
  });
}

/** Answers are remembered from the start of the download, but used only once it is ready. */
async function orLastKnown(path: string, fromServer: () => Promise<unknown>): Promise<unknown> {
  const known = () => offline.ready && lastKnown(path);
  if (socket.status !== "open" && known()) return known();
  try {
    const answer = await fromServer();
    remember(path, answer);
    return answer;
  } catch (error) {
    if ((error as ApiError).temporary && known()) return known();
    throw error;
  }
}
