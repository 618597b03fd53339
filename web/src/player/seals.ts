/** What this browser knew of each shuffle before the cut, kept to check the deal against later. */

export interface Seal {
  /** SHA-256 of the server's seed, as given before this browser cut. */
  fingerprint: string;
  /** The random value that this browser added. Null if the cut was made elsewhere, or not yet. */
  value: string | null;
  seat: number;
}

const KEY = "cribbage.seals";
const MOST = 300;

/** By game id, oldest first. Empty where the browser allows no storage. */
export function readSeals(): Record<string, Seal> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

function keep(game: string, seal: Seal): void {
  save(Object.entries({ ...readSeals(), [game]: seal }).slice(-MOST));
}

export function forgetSeals(except: readonly string[]): void {
  save(Object.entries(readSeals()).filter(([game]) => except.includes(game)));
}

function save(latest: [string, Seal][]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(latest)));
  } catch {
    // Storage is off or full. The game goes on, with nothing saved to check it against.
  }
}

/** Only the first fingerprint is kept, so that the server cannot change its word. */
export function sealFingerprint(game: string, fingerprint: string, seat: number): void {
  if (!readSeals()[game]) keep(game, { fingerprint, value: null, seat });
}

/** 32 hex digits. */
export function randomValue(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This browser's value for the shuffle, which is the same if a cut is sent again. */
export function sealValue(game: string): string {
  const seal: Seal | undefined = readSeals()[game];
  if (seal?.value) return seal.value;
  const value = randomValue();
  if (seal) keep(game, { ...seal, value });
  return value;
}

/** As `sealValue`, for a slow game that has no id yet. Its seal is kept under the fingerprint. */
export function valueFor(fingerprint: string): string {
  sealFingerprint(fingerprint, fingerprint, 0);
  return sealValue(fingerprint);
}

/** That game has begun. The value that it `used` may be from another device, or none. */
export function adoptSeal(game: string, fingerprint: string, seat: number, used: string): void {
  const { [fingerprint]: seal, ...others } = readSeals();
  if (!seal) return;
  const value = seal.value === used ? used : null;
  save([...Object.entries(others), [game, { fingerprint, seat, value }]]);
}
