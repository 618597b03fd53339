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
