/** What the calculator is asked: to count a hand or a crib, or to discard to someone's crib. */

import type { Variant } from "../../api/protocol";

export const MODES = ["hand", "crib", "dealer", "pone", "left", "partner", "right"] as const;
export type Mode = (typeof MODES)[number];
export type Scores = Record<"mine" | "theirs" | "third", string>;

/** Whose the crib can be, in the order of the chairs. */
export function cribsIn({ seats }: Variant): Partial<Record<Mode, string>> {
  if (seats === 2) return { dealer: "My crib (dealer)", pone: "Theirs (pone)" };
  const partner = seats === 4 ? { partner: "Partner" } : {};
  return { dealer: "Mine", left: "Left", ...partner, right: "Right" };
}

/** The nearest that this game has. Pone has the dealer on the right. */
export function modeIn(variant: Variant, mode: Mode): Mode {
  if (mode === "hand" || mode === "crib" || mode in cribsIn(variant)) return mode;
  if (mode === "partner") return "dealer";
  return variant.seats === 2 ? "pone" : "right";
}

/** What a point in this crib is worth to the player. An opponent's is set against them all. */
export function cribShare({ sides }: Variant, mode: Mode): number {
  return mode === "dealer" || mode === "partner" ? 1 : -1 / (sides - 1);
}

export function scoreLabels({ seats, sides }: Variant): [keyof Scores, string][] {
  if (sides === 3)
    return [
      ["mine", "My score"],
      ["theirs", "Left’s score"],
      ["third", "Right’s score"],
    ];
  return [
    ["mine", seats > sides ? "Our score" : "My score"],
    ["theirs", "Their score"],
  ];
}
