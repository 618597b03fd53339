const IGNORE_TAPS_FOR = 500;

/**
 * For buttons that appear unasked: a tap meant for what was there before must not press them.
 * Call it as a component starts. It begins again when anything that `changes` reads does.
 */
export function earlyTaps(changes?: () => unknown): { readonly ignored: boolean } {
  const taps = $state({ ignored: true });
  $effect(() => {
    changes?.();
    taps.ignored = true;
    const timer = setTimeout(() => (taps.ignored = false), IGNORE_TAPS_FOR);
    return () => clearTimeout(timer);
  });
  return taps;
}
