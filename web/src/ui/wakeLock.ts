/** Safari grants the lock only just after a tap or a key, and a game may begin with neither. */
const OCCASIONS = ["visibilitychange", "click", "keydown"];

/** Keeps the screen lit, where the browser can, until the returned function is called. */
export function holdWakeLock(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  async function renew(held?: WakeLockSentinel): Promise<WakeLockSentinel | undefined> {
    // The browser lets go of the lock whenever the tab is hidden.
    if (document.hidden || (held && !held.released)) return held;
    // eslint-disable-next-line compat/compat -- without it, the screen dims as usual
    return navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  const take = () => void (lock = lock.then(renew));
  take();
  for (const occasion of OCCASIONS) document.addEventListener(occasion, take, true);
  return () => {
    for (const occasion of OCCASIONS) document.removeEventListener(occasion, take, true);
    void lock.then((held) => held?.release());
  };
}
