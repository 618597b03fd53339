export type Mood = "idle" | "thinking" | "pleased" | "wince" | "won" | "lost";

/** The box that Quincy and the visitors share: the head is at the origin, and the table at y = 140. */
export const SEAT = "-200 -160 400 300";
