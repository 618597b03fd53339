import { expect, test } from "vitest";
import { edited } from "./edits";

const player = (id: string, playing = false) => ({ id, name: id, playing });

test("rows are dropped by their old places, and added at their new ones", () => {
  const players = ["a", "b", "c", "d"].map((id) => player(id));
  const list = { type: "lobby" as const, search: "", players, free: 4, playing: 0 };
  const add = [
    { ...player("e"), at: 2 },
    { ...player("a", true), at: 3 },
  ];
  expect(edited(list, { type: "lobby_edit", drop: [0, 2], add, free: 3, playing: 1 })).toEqual({
    ...list,
    players: [player("b"), player("d"), player("e"), player("a", true)],
    free: 3,
    playing: 1,
  });
  expect(list.players).toHaveLength(4);
});
