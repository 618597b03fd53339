import { createSubscriber } from "svelte/reactivity";

const TICK = 250;

const follow = createSubscriber((update) => {
  const timer = setInterval(update, TICK);
  return () => clearInterval(timer);
});

/** A message, and when it came: its `seconds` are counted from then. */
export type Timed<T> = T & { heardAt: number };

export function timed<T>(message: T): Timed<T> {
  return { ...message, heardAt: performance.now() };
}

/** Whole seconds to go. Whatever reads it is drawn again as it ticks. */
export function secondsLeft(seconds: number, heardAt: number): number {
  follow();
  return Math.max(0, Math.ceil(seconds - (performance.now() - heardAt) / 1000));
}
