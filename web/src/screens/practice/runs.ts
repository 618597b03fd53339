/** Hands counted in a row with nothing missed, kept in this browser. */

import { Stored } from "../../player/stored";

export interface Runs {
  run: number;
  best: number;
}

const stored = new Stored("browser", "cribbage.counting");

export function readRuns(): Runs {
  const [, run = 0, best = 0] = /^(\d+) (\d+)$/.exec(stored.get() ?? "") ?? [];
  return { run: +run, best: +best };
}

/** `known` stands in where the browser keeps nothing. What is kept wins: another tab may be ahead. */
export function noteHand(perfect: boolean, known: Runs): Runs {
  const before = stored.get() ? readRuns() : known;
  const run = perfect ? before.run + 1 : 0;
  const best = Math.max(run, before.best);
  stored.set(`${run} ${best}`);
  return { run, best };
}

export function forgetRuns(): void {
  stored.set(null);
}

export function runsSaid({ run, best }: Runs): string {
  return best ? `In a row: ${run}. Best run: ${best}.` : "";
}
