/** Keeps the screen lit, where the browser can, until the returned function is called. */
export function holdWakeLock(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const release = () => void lock?.then((held) => held?.release());
  // The browser lets go of the lock whenever the tab is hidden.
  const take = () => {
    if (document.hidden) return;
    release();
    lock = navigator.wakeLock?.request("screen").catch(() => null);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    release();
  };
}
