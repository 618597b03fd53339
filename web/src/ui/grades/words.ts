/** Marks, chances and dates as they are shown. */

import type { Choice } from "../../api/protocol";

export type Mark = Choice["mark"];

export const MARKS: Record<Mark, string> = {
  best: "Best",
  close: "Close",
  moot: "No harm",
  slip: "Slip",
  mistake: "Mistake",
  blunder: "Blunder",
};

export function isSound(mark: Mark | null): boolean {
  return mark === "best" || mark === "close";
}

export function isFault(mark: Mark): boolean {
  return !isSound(mark) && mark !== "moot";
}

/** Never 0% or 100% unless it is as good as certain. */
export function percent(chance: number, digits = 1): string {
  const step = 10 ** -digits;
  const figure = 100 * chance;
  if (figure > 0.001 && figure < step / 2) return `<${step}%`;
  if (figure < 99.999 && figure >= 100 - step / 2) return `>${100 - step}%`;
  return `${figure.toFixed(digits)}%`;
}

export function signed(figure: number, digits = 0): string {
  const size = Math.abs(figure).toFixed(digits);
  return Number(size) ? `${figure < 0 ? "−" : "+"}${size}` : size;
}

export function dayOf(seconds: number): string {
  const date = new Date(1000 * seconds);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

export function timeOf(seconds: number): string {
  const time = new Date(1000 * seconds).toLocaleTimeString(undefined, { timeStyle: "short" });
  return `${dayOf(seconds)}, ${time}`.replaceAll(" ", "\u00a0");
}
