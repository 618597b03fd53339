/** What has been written at one table. Make it while a component is being set up. */

import { untrack } from "svelte";
import { request } from "../../../api/http";
import type { Note, Notes as Written } from "../../../api/protocol";
import { me } from "../../../player/guest.svelte";
import { inbox } from "../../../player/inbox.svelte";
import { notices } from "../../../player/notices.svelte";
import { Stored } from "../../../player/stored";
import { shortened } from "../../../ui/names";
import { PHRASES, type Phrase } from "./phrases";

/** When the last note read in each game was written. */
const READ = new Stored("browser", "cribbage.notesRead");
const GAMES_REMEMBERED = 200;
const FITS_A_BUBBLE = 28;
const BUBBLE_STAYS = 8000;

export function wordsOf({ text, is_phrase }: Note): string {
  return is_phrase ? PHRASES[text as Phrase] : text;
}

export class Notes {
  all = $state.raw<readonly Note[]>([]);
  #readUpTo = $state(0);

  /** `called` names the player in a seat, and gives nothing for this player's own. */
  constructor(
    readonly game: string,
    private readonly called: (seat: number) => string | undefined,
  ) {
    this.#readUpTo = READ.json<Record<string, number>>()?.[game] ?? 0;
    $effect(() => {
      void [me.guest?.muted.length, me.guest?.blocked.length];
      // A guest to whom nothing was ever written has had no change.
      if (inbox.changes) untrack(() => this.#fetch());
    });
    const newest = $derived(this.unread.at(-1)?.id);
    $effect(() => (newest ? untrack(() => this.#show()) : undefined));
  }

  get unread(): Note[] {
    return this.all.filter((note) => this.called(note.seat) && note.written_at > this.#readUpTo);
  }

  /** For their speech bubble. */
  saidBy(seat: number): string {
    const last = this.unread.at(-1);
    if (last?.seat !== seat) return "";
    const start = shortened(wordsOf(last), FITS_A_BUBBLE);
    return start === wordsOf(last) ? start : start.replace(/…?$/, "…");
  }

  markRead(): void {
    this.#readUpTo = this.all.at(-1)?.written_at ?? 0;
    const read = Object.entries({ ...READ.json<object>(), [this.game]: this.#readUpTo });
    READ.set(JSON.stringify(Object.fromEntries(read.slice(-GAMES_REMEMBERED))));
  }

  async write(note: { text: string } | { phrase: Phrase }): Promise<void> {
    await request("POST", `/games/${this.game}/notes`, note);
  }

  async report({ id }: Note): Promise<void> {
    await request("POST", `/notes/${id}/report`);
    await this.#fetch();
  }

  /** One short note is read in its bubble. Anything more waits to be opened. */
  #show(): (() => void) | undefined {
    const last = this.unread.at(-1)!;
    notices.announce(`${this.called(last.seat)} says: ${wordsOf(last)}`);
    if (this.unread.length > 1 || this.saidBy(last.seat) !== wordsOf(last)) return;
    const timer = setTimeout(() => document.hidden || this.markRead(), BUBBLE_STAYS);
    return () => clearTimeout(timer);
  }

  async #fetch(): Promise<void> {
    const round = inbox.changes;
    const written = await request<Written>("GET", `/games/${this.game}/notes`).catch(() => null);
    if (written && round === inbox.changes) this.all = written.notes;
  }
}
