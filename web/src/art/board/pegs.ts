/** Which of a player's two pegs moves when the score changes. */

/** The scores at which the back and the front peg stand. */
export type Scores = readonly [back: number, front: number];

export interface Pair {
  scores: Scores;
  /** Which of the two pegs is in front. They change places at each leapfrog. */
  leader: 0 | 1;
  /** Whether the peg that moved was lifted, as in scoring, or slid, as in an undo. */
  lifted: boolean;
}

export function placed(scores: Scores): Pair {
  return { scores: [...scores], leader: 0, lifted: false };
}

export function moved(pair: Pair, [back, front]: Scores): Pair {
  const [oldBack, oldFront] = pair.scores;
  if (back === oldBack && front === oldFront) return pair;
  const leapfrog = back === oldFront && front > oldFront;
  // Taking a leapfrog back returns the same peg, and leaves the other standing.
  const takenBack = front === oldBack && front < oldFront;
  return {
    scores: [back, front],
    leader: leapfrog || takenBack ? (pair.leader ? 0 : 1) : pair.leader,
    lifted: leapfrog || (back === oldBack && front > oldFront),
  };
}

/** The hole in which a peg stands. Each has a start hole of its own: 0 and -1. */
export function holeOf(pair: Pair, peg: number): number {
  return pair.scores[peg === pair.leader ? 1 : 0] || 0 - peg;
}
