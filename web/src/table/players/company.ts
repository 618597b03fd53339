import type { DealView } from "../../api/protocol";
import type { Seat, Seating } from "../seating";

/** What is drawn of the players and their scores, however many they are. */
export interface CompanyProps {
  seating: Seating;
  /** By side. */
  scores: readonly number[];
  /** While cards are held. */
  deal: DealView | null;
  dealer?: Seat;
  toMove: readonly Seat[];
  motion: boolean;
}
