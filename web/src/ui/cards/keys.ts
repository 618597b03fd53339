/** Ranks and suits, as the keys for entering a card show them. */

export const RANKS = "A23456789TJQK";
export const SUITS = { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" };

export const figure = (card: string) => card.replace("T", "10");
