import type { MatchLength, Variant } from "../../api/protocol";

/** The game that Rules and Help explain: the one on the table, or else the one chosen. */
export interface Playing {
  variant: Variant;
  match: MatchLength | null;
}
