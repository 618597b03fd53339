export type Mood = "idle" | "thinking" | "pleased" | "wince" | "won" | "lost";

/** The box that Quincy and the visitors share: the head is at the origin, and the table at y = 140. */
export const SEAT = "-200 -160 400 300";

/** The same figure's head and shoulders in a square, for a small chair. */
export const PORTRAIT = "-130 -136 260 260";

export interface FigureProps {
  mood?: Mood;
  /** With this off, the figure holds still. */
  motion?: boolean;
  /** Drawn in a square, and not in the 4:3 box. */
  portrait?: boolean;
}
