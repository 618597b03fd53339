import { request, type ApiError } from "./http";
import { socket } from "./socket.svelte";

const AGAIN = 1000;
const AGAIN_AFTER_TROUBLE = 5000;
/** Trouble that passes within this long is not worth a mention. */
const GRACE = 2500;

interface Answer<T> {
  path: string;
  value: T | null;
  error: string;
}

/**
 * The answer to a GET, kept in step with its path: it never gives the answer to an earlier one.
 * It keeps trying while the store is out of reach. Make it while a component is being set up.
 */
export class Query<T> {
  readonly #path: () => string | null;
  #answer = $state.raw<Answer<T> | null>(null);
  #round = $state(0);

  /** It asks again each second for as long as the answer is `unfinished`. */
  constructor(path: () => string | null, unfinished: (value: T) => unknown = () => false) {
    const address = $derived(path());
    this.#path = () => address;
    $effect(() => {
      void this.#round;
      if (!address) return;
      const stop = new AbortController();
      void this.#follow(address, unfinished, stop.signal);
      return () => stop.abort();
    });
    // A request made before the connection came back may never be answered.
    $effect(() =>
      socket.listen(
        ({ type }) => type === "welcome" && (this.error || !this.value) && this.refetch(),
      ),
    );
  }

  get value(): T | null {
    return this.#current?.value ?? null;
  }

  get error(): string {
    return this.#current?.error ?? "";
  }

  /** Asks again. The value stays meanwhile. */
  refetch(): void {
    if (this.#answer) this.#answer = { ...this.#answer, error: "" };
    this.#round++;
  }

  /** Asks again, for a value that is no longer true. */
  reset(): void {
    this.#answer = null;
    this.#round++;
  }

  get #current(): Answer<T> | null {
    return this.#answer?.path === this.#path() ? this.#answer : null;
  }

  async #follow(path: string, unfinished: (value: T) => unknown, signal: AbortSignal) {
    let answeredAt = performance.now();
    while (!signal.aborted) {
      let pause = AGAIN;
      try {
        const value = await request<T>("GET", path, undefined, { signal });
        if (signal.aborted) return;
        this.#answer = { path, value, error: "" };
        if (!unfinished(value)) return;
        answeredAt = performance.now();
      } catch (error) {
        if (signal.aborted) return;
        const { temporary, message } = error as ApiError;
        if (!temporary) return void (this.#answer = { path, value: null, error: message });
        if (performance.now() - answeredAt > GRACE) {
          this.#answer = { path, value: this.value, error: message };
          pause = AGAIN_AFTER_TROUBLE;
        }
      }
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}
