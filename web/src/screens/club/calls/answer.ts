import { request } from "../../../api/http";
import type { Club, ListedClub } from "../../../api/protocol";
import { router } from "../../../ui/router.svelte";
import { online } from "../../online/table/game.svelte";

/** Says that the player is ready, and takes them to wait at the club unless the game has begun. */
export async function answerCall({ id, call }: ListedClub): Promise<void> {
  const path = `/clubs/${id}/nights/${call!.night}/games/${call!.game}/ready`;
  const was = online.game;
  const { own } = await request<Club>("POST", path);
  const hasBegun = own?.games.some(({ state }) => state === "playing");
  if (!hasBegun && (!online.game || online.game === was)) router.go(`/club/${id}`);
}
