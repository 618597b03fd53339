import { Stored } from "../../player/stored";

/** The cards picked for the crib, kept through a reload or a reconnect. */
export class Picks {
  #cards = $state.raw<string[]>([]);
  #stored: Stored | null = null;

  get cards(): string[] {
    return this.#cards;
  }

  /** Takes up this game's picks, if they are all among the cards to `pickFrom`. */
  restore(game: string, pickFrom: readonly string[]): void {
    this.#stored = new Stored("tab", `cribbage.picks.${game}`);
    const kept = this.#stored.get()?.split(" ") ?? [];
    this.#set(kept.every((card) => pickFrom.includes(card)) ? kept : []);
  }

  /** A pick beyond the `most` takes the place of the first. */
  toggle(card: string, most: number): void {
    const others = this.#cards.filter((picked) => picked !== card);
    this.#set(others.length < this.#cards.length ? others : [...others, card].slice(-most));
  }

  clear(): void {
    if (this.#cards.length) this.#set([]);
  }

  #set(cards: string[]): void {
    this.#cards = cards;
    this.#stored?.set(cards.join(" "));
  }
}
