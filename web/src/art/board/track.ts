/** Where the holes of the board lie. The track snakes down the board, a street at a time. */

export type Shape = "compact" | "wide";
/** 0 is the player's own side, and the others follow round to the left. */
export type Lane = number;
export interface Point {
  x: number;
  y: number;
}

interface Outline {
  width: number;
  height: number;
  /** How many straight runs it has. */
  streets: number;
  /** The x of a street's first and last holes. */
  left: number;
  right: number;
  /** The y of the first street's centre line, and the drop to the next. */
  top: number;
  drop: number;
  laneWidth: number;
  holeRadius: number;
  pegSize: number;
  /** Low enough that a front peg's head stays over its own lane, and hides no other peg. */
  pegRise: number;
  /** The size of the printed numbers. */
  print: number;
}

export interface Track extends Outline {
  shape: Shape;
  gameHole: number;
  lanes: number;
  /** Holes in one straight run. */
  street: number;
}

const COMPACT: Outline = {
  width: 560,
  height: 160,
  streets: 3,
  left: 58,
  right: 504,
  top: 38,
  drop: 46,
  laneWidth: 14,
  holeRadius: 2.9,
  pegSize: 1.08,
  pegRise: 5.5,
  print: 15,
};
const WIDE: Outline = {
  ...COMPACT,
  width: 1120,
  streets: 2,
  left: 84,
  right: 1038,
  top: 49,
  drop: 62,
  laneWidth: 21,
  holeRadius: 3.8,
  pegSize: 1.28,
  pegRise: 7,
};
/** Half the holes need only two streets, which leaves room for the wide board's lanes and pegs. */
const SHORT: Outline = { ...WIDE, width: 560, left: 72, right: 482, drop: 60, top: 50, print: 17 };

/** A third lane narrows the others, so that the board takes no more of the table. */
function withThirdLane(outline: Outline): Outline {
  const narrowed =
    outline.streets === 3
      ? { top: 37, drop: 48, laneWidth: 11.4, holeRadius: 2.6, pegSize: 0.95, print: 14 }
      : { top: 50, drop: 59, laneWidth: 16, holeRadius: 3.4, pegSize: 1.16 };
  return { ...outline, ...narrowed, right: outline.right - 5, pegRise: 3.5 };
}

export function trackOf(shape: Shape, gameHole: number, lanes: number): Track {
  const forTwo = shape === "wide" ? WIDE : gameHole < 121 ? SHORT : COMPACT;
  const outline = lanes > 2 ? withThirdLane(forTwo) : forTwo;
  return { ...outline, shape, gameHole, lanes, street: (gameHole - 1) / outline.streets };
}

/** From a street's centre line to its edge. */
export function halfWidth(track: Track): number {
  return (track.lanes * track.laneWidth) / 2;
}

/** The space left between groups of five, in holes. */
const GAP = 0.75;

/** The distance between neighbouring holes in a group. */
export function pitch(track: Track): number {
  return (track.right - track.left) / (track.street - 1 + (track.street / 5 - 1) * GAP);
}

/** As `pitch`, for the start and game holes, which have only the margins to stand in. */
export function endPitch(track: Track): number {
  return Math.min(pitch(track), 0.72 * track.laneWidth);
}

/** How far a street runs on past its last hole before it bends. */
function overrun(track: Track): number {
  return Math.min(0.8 * pitch(track), 12);
}

/** 1 where the street that holds `hole` runs to the right, and -1 where it runs back. */
export function heading(track: Track, hole: number): number {
  return streetOf(track, hole) % 2 ? -1 : 1;
}

function streetOf(track: Track, hole: number): number {
  return Math.floor((Math.min(Math.max(hole, 1), track.gameHole - 1) - 1) / track.street);
}

/**
 * The centre of a hole, or with no lane the middle of the street there.
 * Holes 0 and -1 are the start holes. The lanes share the game hole.
 */
export function holeAt(track: Track, hole: number, lane?: Lane): Point {
  const street = streetOf(track, hole);
  const way = heading(track, hole);
  const index = hole - 1 - street * track.street;
  const y = track.top + street * track.drop;
  const from = way > 0 ? track.left : track.right;
  if (hole >= track.gameHole)
    return { x: from + way * (track.right - track.left + 2.4 * endPitch(track)), y };
  const along =
    hole < 1
      ? (1.6 * hole - 1.85) * endPitch(track)
      : (index + Math.floor(index / 5) * GAP) * pitch(track);
  const side = lane === undefined ? 0 : (track.lanes - 1) / 2 - lane;
  return { x: from + way * along, y: y + way * side * track.laneWidth };
}

/** The centre line of a lane, from hole 1 round the bends to the last street's end, as an SVG path. */
export function lanePath(track: Track, lane: Lane): string {
  const margin = overrun(track);
  let path = "";
  for (let first = 1; first < track.gameHole; first += track.street) {
    const way = heading(track, first);
    const from = holeAt(track, first, lane);
    const to = holeAt(track, first + track.street - 1, lane);
    // An arc whose radius is too small grows to the half circle that joins its ends.
    path += first === 1 ? "M" : `A1 1 0 0 ${way > 0 ? 0 : 1} `;
    path += `${from.x - way * margin} ${from.y}H${to.x + way * margin}`;
  }
  return path;
}

/** The line that a player must cross to get beyond `hole`, which ends a group of five. */
export function lineAfter(track: Track, hole: number): Point & { onBend: boolean } {
  const [a, b] = [holeAt(track, hole), holeAt(track, hole + 1)];
  const onBend = a.y !== b.y;
  const out = onBend ? heading(track, hole) * (overrun(track) + track.drop / 2) : 0;
  return { x: (a.x + b.x) / 2 + out, y: (a.y + b.y) / 2, onBend };
}

/** How far a peg leans to the right, to keep out of the way when it is just behind `front`. */
export function leanOf(track: Track, hole: number, front: number): number {
  const crowded = hole > 0 && front === hole + 1 && pitch(track) < 20 * track.pegSize;
  return crowded ? -0.45 * pitch(track) * heading(track, hole) : 0;
}

/** Print stands above its street, but below the second of only two. */
export function printedBelow(track: Track, hole: number): boolean {
  return track.streets === 2 && heading(track, hole) < 0;
}

/** Whether a front peg's head stands in front of what is printed above `hole`. */
export function hidesPrint(track: Track, hole: number, peg: Point): boolean {
  const { x, y } = holeAt(track, hole);
  const farLane = peg.y < y && y - peg.y < halfWidth(track);
  return !printedBelow(track, hole) && farLane && Math.abs(peg.x - x) < 30;
}
