/** A value that outlasts a reload: in this "tab" alone, or in the whole "browser". */
export class Stored {
  constructor(
    private readonly scope: "tab" | "browser",
    private readonly key: string,
  ) {}

  /** Null if there is none, or the browser allows no storage. */
  get(): string | null {
    try {
      return this.#storage.getItem(this.key);
    } catch {
      return null;
    }
  }

  /** Null too if what is kept is not JSON. */
  json<T>(): T | null {
    try {
      return JSON.parse(this.get() ?? "null");
    } catch {
      return null;
    }
  }

  /** Hears of a change made by another tab. */
  watch(listener: (value: string | null) => void): void {
    addEventListener("storage", ({ key, newValue }) => key === this.key && listener(newValue));
  }

  set(value: string | null): void {
    try {
      if (value) this.#storage.setItem(this.key, value);
      else this.#storage.removeItem(this.key);
    } catch {
      // Storage is off or full, so a reload forgets it.
    }
  }

  get #storage(): Storage {
    return this.scope === "tab" ? sessionStorage : localStorage;
  }
}
