import { expect, test } from "vitest";
import { VARIANTS } from "../../api/protocol";
import { choiceName, gameName, matchAbout } from "./words";

test("every game has a name of its own", () => {
  expect(new Set(VARIANTS.map(gameName)).size).toBe(VARIANTS.length);
});

test("only a shortened game names its target", () => {
  expect(choiceName({ game: "five-card", target: 61, match: null })).toBe("Five-card");
  expect(choiceName({ game: "partners", target: 61, match: { kind: "best_of", length: 3 } })).toBe(
    "Partners to 61, best of 3",
  );
});

test("a race mentions the double skunk only where there is one", () => {
  for (const variant of VARIANTS) {
    const about = matchAbout({ kind: "points", length: 7 }, variant);
    expect(about.includes("double")).toBe(variant.target === 121);
  }
});
