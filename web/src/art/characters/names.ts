/** Quincy, and the neighbours who fill the other chairs. */
export const COMPUTER_NAMES = ["Quincy", "Mabel", "Otis"] as const;

export type ComputerName = (typeof COMPUTER_NAMES)[number];
