import { request, type ApiError } from "./http";

const AGAIN = 1000;
const TRIES = 4;

/** The answer to a GET, kept in step with its path. Make it while a component is being set up. */
export class Query<T> {
  /** The last answer, which stays while the next is on its way. */
  value = $state.raw<T | null>(null);
  error = $state("");
  /** Whether `value` or `error` answers the path as it is now. */
  current = $state(false);
  #round = $state(0);

  /** It asks again each second for as long as the answer is `unfinished`. */
  constructor(path: () => string | null, unfinished: (value: T) => unknown = () => false) {
    const address = $derived(path());
    $effect(() => {
      void this.#round;
      const wanted = address;
      let stopped = false;
      let timer = 0;
      const ask = async (tries: number) => {
        try {
          const value = await request<T>("GET", wanted!);
          if (stopped) return;
          [this.value, this.error, this.current] = [value, "", true];
          if (unfinished(value)) timer = window.setTimeout(ask, AGAIN, TRIES);
        } catch (error) {
          if (stopped) return;
          const { temporary, message } = error as ApiError;
          if (temporary && tries) timer = window.setTimeout(ask, AGAIN, tries - 1);
          else [this.value, this.error, this.current] = [null, message, true];
        }
      };
      this.current = false;
      if (wanted) void ask(TRIES);
      return () => {
        stopped = true;
        clearTimeout(timer);
      };
    });
  }

  refetch(): void {
    this.#round++;
  }
}
