/** The computer players at a table: the mood of each, and what one of them is saying. */

import { untrack } from "svelte";
import type { View } from "../../../api/protocol";
import type { Mood } from "../../../art/characters/mood";
import { me } from "../../../player/guest.svelte";
import type { GameState } from "../../../table/state/gameState.svelte";
import type { Moment } from "../../../table/state/steps";
import { QUINCY, type Topic, type Voice } from "./quincy";
import { reactionTo, speakerOn } from "./reactions";

const voices = $state<Record<string, Voice>>({ Quincy: QUINCY });
const turns: Record<string, number> = {};

/** Goes round a topic's remarks from a random start, so none comes twice running. */
function nextTurn(name: string, topic: Topic): number {
  const key = `${name} ${topic}`;
  return (turns[key] = (turns[key] ?? Math.floor(Math.random() * 60)) + 1);
}

function fetchVoices(): void {
  // Without them the neighbours play on in silence.
  import("./neighbours").then((neighbours) => Object.assign(voices, neighbours)).catch(() => null);
}

export class Computers {
  #moods = $state<Record<number, Mood>>({});
  #said = $state.raw<{ seat: number; name: string; topic: Topic; turn: number } | null>(null);

  constructor(private readonly gameState: GameState) {}

  /** Follows the game until the returned function is called. */
  listen(): () => void {
    untrack(() => this.#react(null, this.gameState.view!));
    return this.gameState.watch((moment, view) => this.#react(moment, view));
  }

  moodOf(seat: number): Mood {
    const { view, settling } = this.gameState;
    const mood = this.#moods[seat] ?? "idle";
    const thinking = view?.waiting_for.includes(seat) && !view.move && !settling;
    return thinking && mood === "idle" ? "thinking" : mood;
  }

  remarkOf(seat: number): string {
    const said = this.#said;
    if (!me.settings.remarks || said?.seat !== seat) return "";
    const remarks = voices[said.name]?.[said.topic];
    return remarks?.[said.turn % remarks.length] ?? "";
  }

  #react(moment: Moment | null, view: View): void {
    const { variant } = this.gameState;
    const seats = view.computers.flatMap((name, seat) => (name ? [seat] : []));
    if (!moment && view.computers.some((name) => name && !voices[name])) fetchVoices();
    const speaker = speakerOn(moment, seats, view, variant.sides);
    for (const seat of seats) {
      const reaction = reactionTo(moment, { seat, view, variant });
      if (!reaction) continue;
      const [name, [mood, topic]] = [view.computers[seat]!, reaction];
      this.#moods[seat] = mood;
      if (seat === speaker)
        this.#said = topic && { seat, name, topic, turn: nextTurn(name, topic) };
    }
  }
}
