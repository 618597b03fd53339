import { createSubscriber } from "svelte/reactivity";

const TICK = 250;

const follow = createSubscriber((update) => {
  const timer = setInterval(update, TICK);
  return () => clearInterval(timer);
});

/** A message, and when it came: its `seconds` are counted from then. */
export type Timed<T> = T & { receivedAt: number };

export function timed<T>(message: T): Timed<T> {
  return { ...message, receivedAt: performance.now() };
}

/** Whole seconds to go. Whatever reads it is drawn again as it ticks. */
export function secondsLeft(seconds: number, receivedAt: number): number {
  follow();
  return Math.max(0, Math.ceil(seconds - (performance.now() - receivedAt) / 1000));
}
