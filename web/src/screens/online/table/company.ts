/** The other people at an online table, and the computer players among them. */

import type { OnlineTable, Seated, View } from "../../../api/protocol";
import { areAlike, isolated, shortened } from "../../../ui/names";
import { listed } from "../../../ui/words";

/** `called` is a name fit to put in a sentence. */
export type Companion = Seated & { seat: number; called: string };

/** It leaves room for a number. */
const SHORTER = 11;

export class Company {
  /** Everyone else who began this game, from the player's left. */
  readonly people: Companion[];

  constructor(
    private readonly table: Pick<OnlineTable, "seat" | "players">,
    private readonly computers: View["computers"] = [],
  ) {
    const { seat: own, players } = table;
    const seats = players.map((_, step) => (own + step) % players.length).slice(1);
    const names = seats.flatMap((seat) =>
      [players[seat]?.name ?? [], computers[seat] ?? []].flat(),
    );
    this.people = seats.flatMap((seat) => {
      const person = players[seat];
      if (!person) return [];
      const unclear = names.filter((name) => areAlike(name, person.name)).length > 1;
      const name = unclear
        ? `${shortened(person.name, SHORTER)} ${seat + 1}`
        : shortened(person.name);
      return { ...person, seat, called: isolated(name) };
    });
  }

  get isTwo(): boolean {
    return this.table.players.length === 2;
  }

  /** Those who have not left the table. They may be away. */
  get staying(): Companion[] {
    return this.people.filter(({ left }) => !left);
  }

  /** Those whose chair a computer player took during this game. */
  get replaced(): Companion[] {
    return this.people.filter(({ seat }) => this.computers[seat]);
  }

  /** Whoever is in each of the other chairs now: "Bea, Quincy and Cy". */
  get names(): string {
    const seats = [...this.table.players.keys()].filter((seat) => seat !== this.table.seat);
    return listed(seats.map((seat) => this.called(seat)));
  }

  at(seat: number): Companion | undefined {
    return this.people.find((person) => person.seat === seat);
  }

  called(seat: number): string {
    return this.computers[seat] ?? this.at(seat)?.called ?? "";
  }
}

/** "Bea is ready", or "Bea and Cy are ready" */
export function sentence(people: Companion[], one: string, several: string): string {
  return `${namesOf(people)} ${people.length > 1 ? several : one}`;
}

export function namesOf(people: Companion[]): string {
  return listed(people.map(({ called }) => called));
}
