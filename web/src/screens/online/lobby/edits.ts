import type { LobbyEdit, LobbyList } from "../../../api/protocol";

export function edited(list: LobbyList, { drop, add, free, playing }: LobbyEdit): LobbyList {
  const players = list.players.filter((_, place) => !drop.includes(place));
  for (const { at, ...player } of add) players.splice(at, 0, player);
  return { ...list, players, free, playing };
}
