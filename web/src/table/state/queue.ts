/** The one queue from which a game is played out on screen. */

export interface Task {
  /** Milliseconds after the task before, at normal speed. */
  wait: number;
  /** The least wait at any speed, for what must be seen. */
  least?: number;
  /**
   * "background": the player may move before it is played. "turn": the other player's move.
   * "outcome": what follows from the move before. "line": part of a count, which can be skipped to its end.
   */
  kind: "background" | "turn" | "outcome" | "line";
  play: (skipped: boolean) => void;
}

export class Queue {
  #tasks: Task[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lastPlayed = -Infinity;
  #pausedAt: number | null = null;

  constructor(
    private readonly pace: () => number,
    private readonly onchange: (waiting: readonly Task[]) => void,
  ) {}

  add(tasks: Task[]): void {
    this.#tasks = [...this.#tasks, ...tasks];
    this.#advance();
  }

  clear(): void {
    this.#tasks = [];
    this.#advance();
  }

  /** Plays the rest of the count that is being revealed, at once. */
  skipLines(): void {
    if (this.#pausedAt !== null) return;
    while (this.#tasks[0]?.kind === "line") this.#playFirst(true);
    this.#advance();
  }

  /** Plays what is waiting at once, until it is all played or what is left is to be `spared`. */
  finish(spared: (rest: readonly Task[]) => boolean = () => false): void {
    while (this.#tasks.length && !spared(this.#tasks)) this.#playFirst(true);
    this.#advance();
  }

  /** Time stands still while paused: a wait that was half done is half done afterwards. */
  setPaused(paused: boolean): void {
    if (paused === (this.#pausedAt !== null)) return;
    if (this.#pausedAt !== null) this.#lastPlayed += performance.now() - this.#pausedAt;
    this.#pausedAt = paused ? performance.now() : null;
    this.#advance();
  }

  // Every path cancels the one timer before it looks at the tasks, so none is played twice.
  #advance(): void {
    clearTimeout(this.#timer);
    while (this.#tasks.length && this.#pausedAt === null) {
      const { wait, least = 0 } = this.#tasks[0];
      const left = this.#lastPlayed + Math.max(wait * this.pace(), least) - performance.now();
      if (left > 0) {
        this.#timer = setTimeout(() => this.#advance(), left);
        break;
      }
      this.#playFirst(false);
    }
    this.onchange(this.#tasks);
  }

  #playFirst(skipped: boolean): void {
    const [task, ...rest] = this.#tasks;
    this.#tasks = rest;
    this.#lastPlayed = performance.now();
    task.play(skipped);
  }
}
