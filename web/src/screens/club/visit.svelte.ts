/** The club that is on screen. The server sends it again whenever it changes. */

import { untrack } from "svelte";
import { Attempt } from "../../api/attempt.svelte";
import { request, type ApiError } from "../../api/http";
import type { Club, NightResults } from "../../api/protocol";
import { Query } from "../../api/query.svelte";
import { socket } from "../../api/socket.svelte";
import { doubleTap } from "../../ui/doubleTap.svelte";

const ASK_AGAIN = 2000;
const REFETCH_EVERY = 700;
const GONE = "This club is no longer open to you. Please ask its organiser for the latest link.";

export class Visit {
  club = $state.raw<Club | null>(null);
  error = $state("");
  /** Asks for every row of a large night's standings. */
  whole = $state(false);

  /** Its link's code, or for a member its id. */
  constructor(readonly key: string) {}

  get address(): string {
    return `/club/${this.key}`;
  }

  get path(): string {
    return `/clubs/${this.key}`;
  }

  get isOrganiser(): boolean {
    return !!this.club?.you?.is_organiser;
  }

  /** Until the returned function is called. */
  follow(whole: boolean): () => void {
    let timer: number | null = 0;
    const ask = () =>
      socket.ask({ type: "follow_club", key: this.key, whole }).catch((error: ApiError) => {
        if (timer === null) return;
        if (!error.temporary) [this.club, this.error] = [null, error.message];
        else if (error.code !== "offline") timer = window.setTimeout(ask, ASK_AGAIN);
      });
    const stop = socket.listen((message) => {
      if (message.type === "welcome") void ask();
      if (message.type !== "club" || message.key !== this.key) return;
      if (!message.club || message.club.version >= (this.club?.version ?? 0))
        [this.club, this.error] = [message.club, message.club ? "" : GONE];
    });
    void ask();
    return () => {
      clearTimeout(timer!);
      timer = null;
      stop();
      socket.ask({ type: "follow_club", key: null }).catch(() => null);
    };
  }

  async send(method: string, path: string, body?: unknown): Promise<void> {
    const club = await request<Club | null>(method, this.path + path, body);
    if (club && club.version > (this.club?.version ?? 0)) this.club = club;
  }
}

/** A component's requests about the club. */
export class ClubAttempt extends Attempt {
  constructor(private readonly visit: () => Visit) {
    super();
  }

  async send(...call: Parameters<Visit["send"]>): Promise<boolean> {
    // What it brings about may put another button under the finger.
    doubleTap.guard();
    return this.make(() => this.visit().send(...call));
  }
}

/** An answer that is fetched again as the club changes. Call it as a component starts. */
export function liveQuery<T>(visit: () => Visit, path: () => string | null): Query<T> {
  const query = new Query<T>(() => path() && visit().path + path());
  let fetched = untrack(() => visit().club?.version);
  $effect(() => {
    const timer = setInterval(() => {
      const version = visit().club?.version;
      if (version === fetched || !query.value) return;
      fetched = version;
      query.refetch();
    }, REFETCH_EVERY);
    return () => clearInterval(timer);
  });
  return query;
}

export function resultsOf(visit: () => Visit, night: () => string): Query<NightResults> {
  return liveQuery(visit, () => `/nights/${night()}`);
}
