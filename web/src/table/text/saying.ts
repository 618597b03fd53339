/** Counts said the traditional way: "fifteen two, fifteen four, and a pair is six". */

import type { Line, ShowView, View } from "../../api/protocol";
import { linePhrase, linesSaid, pointsIn } from "../../ui/words";
import type { Moment } from "../state/steps";

const BRIEF = 45;
const SMALL =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
const NUMBERS = ["", ...SMALL.split(" ")];

const inFull = (n: number) => (n > 20 ? `twenty-${NUMBERS[n - 20]}` : NUMBERS[n]);

/** Each line, with the total so far. */
export function phrases(lines: readonly Line[]): string[] {
  return lines.map((line, place) => {
    const total = inFull(pointsIn(lines.slice(0, place + 1)));
    if (line.kind === "fifteen") return `fifteen ${total}`;
    const and = place && place === lines.length - 1 ? "and " : "";
    return `${and}${line.kind === "nobs" ? "one for his nobs" : linePhrase(line)} is ${total}`;
  });
}

/** As far as it is `revealed`. In `brief`, only its latest words, unless there are few. */
export function countSaid(show: ShowView, revealed: number | null, brief: boolean): string {
  const all = phrases(show.verdict?.lines ?? []).slice(0, revealed ?? undefined);
  if (!all.length) return "";
  const whole = all.join(", ");
  const words = brief && whole.length > BRIEF ? `…${all.at(-1)}` : whole;
  return words[0].toUpperCase() + words.slice(1) + (revealed === null ? "." : "…");
}

let spoken = 0;

export function sayAloud(moment: Moment, view: View, revealed: number | null): void {
  const all = phrases(view.deal?.show?.verdict?.lines ?? []);
  let words = "";
  if (moment.kind === "scored") words = linesSaid(moment.award.lines);
  if (moment.kind === "shown") spoken = 0;
  if (moment.kind === "line" && !moment.skipped) words = all[(spoken = revealed!) - 1];
  if (moment.kind === "counted") words = all.length ? all.slice(spoken).join(", ") : "nineteen";
  if (!("speechSynthesis" in window)) return;
  // A quick player has gone on, and the last count would be said over this one.
  if (moment.kind === "shown" || moment.kind === "gathering") speechSynthesis.cancel();
  if (words)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang: "en" }));
}
