import { expect, test } from "vitest";
import { variantOf } from "../../../ui/games/words";
import { Mabel, Otis } from "./neighbours";
import { QUINCY } from "./quincy";
import { reactionTo, speakerOn } from "./reactions";

const PARTNERS = variantOf({ game: "partners", target: 121 });
const THREE_HAND = variantOf({ game: "three-hand", target: 121 });
const playing = { seat: 0, side: 0, phase: "play", deal: { number: 1, plays: [] } };
const over = (winner, skunks) => ({ ...playing, phase: "over", result: { winner, skunks } });
const pegs = (seat, points) => ({ kind: "scored", award: { seat, points, lines: [{}] } });

/** How each computer player takes it, from the player's left. */
function reactions(moment, view, variant) {
  const seats = [1, 2, 3].slice(0, variant.seats - 1);
  return seats.map((seat) => reactionTo(moment, { seat, view, variant }).join(" "));
}

test("every remark fits the bubble, and no two players share one", () => {
  const remarks = [QUINCY, Mabel, Otis].flatMap((voice) => Object.values(voice).flat());
  expect(remarks.filter((remark) => remark.length > 30)).toEqual([]);
  expect(remarks.filter((remark, i) => remarks.indexOf(remark) !== i)).toEqual(["Go."]);
});

test("a partner is pleased by what makes the others wince", () => {
  expect(reactions(pegs(0, 6), playing, PARTNERS)).toEqual([
    "wince yourBig",
    "pleased partnerPoints",
    "wince yourBig",
  ]);
});

test("a partner wins with the player", () => {
  expect(reactions(null, over(0, ["none", "none"]), PARTNERS)).toEqual([
    "lost lost",
    "won weWon",
    "lost lost",
  ]);
});

test("of three, only a loser behind the line says that they were skunked", () => {
  const view = over(0, ["none", "none", "skunk"]);
  expect(reactions(null, view, THREE_HAND)).toEqual(["lost lost", "lost skunked"]);
});

test("the word goes to whoever scored, said go or won", () => {
  for (const seat of [1, 2]) {
    expect(speakerOn(pegs(seat, 2), [1, 2], playing, 3)).toBe(seat);
    expect(speakerOn(null, [1, 2], over(seat), 3)).toBe(seat);
  }
  for (const seat of [1, 2, 3])
    expect(speakerOn({ kind: "said_go", seat }, [1, 2, 3], playing, 2)).toBe(seat);
});
