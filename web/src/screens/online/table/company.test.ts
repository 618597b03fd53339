import { expect, test } from "vitest";
import type { Result, Seated } from "../../../api/protocol";
import { Company } from "./company";
import { warning } from "./countdowns";
import { canPlayOn, newsOf } from "./playingOn";

const WON: Result = { winner: 0, skunk: "none", skunks: ["none", "none"], ending: "pegged_out" };

function person(name: string, more: Partial<Seated> = {}): Seated {
  return { id: name, name, here: true, left: false, rematch: false, ...more };
}

function company(others: (Seated | null)[], computers: (string | null)[] = []): Company {
  return new Company({ seat: 0, players: [person("Ann"), ...others] }, [null, ...computers]);
}

function prospect(others: Seated[], inMatch: boolean, asked = false) {
  const rest = { result: WON, unfinished: inMatch, blocked: false, refused: false };
  return { company: company(others), inMatch, asked, ...rest };
}

test("people who would be called the same are told apart, and from a computer player", () => {
  const margarets = company([person("Margaret Fairweather"), person("Margaret Thistlewood")]);
  expect(margarets.names).toBe("Margaret 2 and Margaret 3");
  expect(company([person("Mabel"), null], [null, "Mabel"]).names).toBe("Mabel 2 and Mabel");
});

test("a countdown names its own player, and promises a computer player only to three or four", () => {
  const stalled = (seat: number, at: Company) =>
    warning({ seat, why: "stalled", seconds: 9 }, at, 9, true);
  const three = company([person("Bea"), person("Cy")]);
  expect(stalled(2, three)).toMatch(/^Cy has not moved. A computer player takes over in 9/);
  expect(stalled(0, three)).toMatch(/you forfeit/);
  expect(stalled(1, company([person("Bea")]))).toMatch(/^Bea has 9\sseconds left/);
});

test("a match waits for a dropped connection, and a rematch for two does not", () => {
  const away = [person("Bea", { here: false })];
  expect([true, false].map((inMatch) => canPlayOn(prospect(away, inMatch)))).toEqual([true, false]);
  expect(newsOf(prospect(away, true))).toBe("Bea is disconnected.");
});

test("who is ready, and who is waited for", () => {
  const others = [person("Bea", { rematch: true }), person("Cy"), person("Di", { rematch: true })];
  expect(newsOf(prospect(others, true))).toBe("Bea and Di are ready.");
  expect(newsOf(prospect(others, false))).toBe("Bea and Di want a rematch!");
  expect(newsOf(prospect(others, true, true))).toBe("Waiting for Cy…");
});
