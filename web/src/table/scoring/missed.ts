import type { Verdict } from "../../api/protocol";

/**
 * The places of the lines that a low claim left out. A claim is only a number, so these are the
 * last lines that make up the shortfall exactly, or failing that the last that cover it.
 */
export function missedLines({ lines, total, claim }: Verdict): number[] {
  if (claim === null || claim >= total) return [];
  const exactly = (points: number, below: number): number[] | null => {
    if (points === 0) return [];
    for (let place = below - 1; place >= 0 && points > 0; place--) {
      const rest = exactly(points - lines[place].points, place);
      if (rest) return [...rest, place];
    }
    return null;
  };
  let counted = 0;
  const pastTheClaim = [...lines.keys()].filter(
    (place) => (counted += lines[place].points) > claim,
  );
  return exactly(total - claim, lines.length) ?? pastTheClaim;
}

/** Whether other lines could have been the ones missed. */
export function isGuess(verdict: Verdict): boolean {
  const missed = missedLines(verdict);
  if (!missed.length) return false;
  const short = verdict.total - verdict.claim!;
  // How many sets of lines make each number of points.
  const ways = Array.from({ length: short + 1 }, (_, points): number => (points ? 0 : 1));
  for (const { points } of verdict.lines) {
    for (let sum = short; sum >= points; sum--) ways[sum] += ways[sum - points];
  }
  return ways[short] !== 1;
}
