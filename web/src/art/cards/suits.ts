/** The four suit signs, each centred on the origin and about 100 tall. */
const SUITS: Record<string, { path: string; twoColour: string; fourColour: string }> = {
  S: {
    path: "M0 -50C10 -30 45 -12 45 13C45 36 16 41 5 23C6 36 10 44 18 50H-18C-10 44 -6 36 -5 23C-16 41 -45 36 -45 13C-45 -12 -10 -30 0 -50Z",
    twoColour: "#211a17",
    fourColour: "#211a17",
  },
  H: {
    path: "M0 49C-12 27 -47 6 -47 -21C-47 -52 -8 -55 0 -25C8 -55 47 -52 47 -21C47 6 12 27 0 49Z",
    twoColour: "#bb2a1e",
    fourColour: "#bb2a1e",
  },
  D: {
    path: "M0 -52Q18 -23 42 0Q18 23 0 52Q-18 23 -42 0Q-18 -23 0 -52Z",
    twoColour: "#bb2a1e",
    fourColour: "#1a58a8",
  },
  C: {
    path: "M-10 -6A22.5 22.5 0 1 1 10 -6A22 22 0 1 1 5 19C5 34 10 44 18 50H-18C-10 44 -5 34 -5 19A22 22 0 1 1 -10 -6Z",
    twoColour: "#211a17",
    fourColour: "#1b6e35",
  },
};

/** The outline and colour of a suit, given as "S", "H", "D" or "C". */
export function suitSign(suit: string, fourColour: boolean): { path: string; colour: string } {
  const sign = SUITS[suit];
  return { path: sign.path, colour: fourColour ? sign.fourColour : sign.twoColour };
}
