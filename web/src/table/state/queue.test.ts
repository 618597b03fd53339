import { beforeEach, expect, test, vi } from "vitest";
import { Queue, type Task } from "./queue";

let played: string[];
let pace: number;
let queue: Queue;

function task(name: string, wait: number, more: Partial<Task> = {}): Task {
  return { kind: "turn", wait, play: () => played.push(name), ...more };
}

function after(milliseconds: number): string {
  vi.advanceTimersByTime(milliseconds);
  return played.join("");
}

beforeEach(() => {
  vi.useFakeTimers();
  [played, pace] = [[], 1];
  queue = new Queue(
    () => pace,
    () => {},
  );
});

test("a wait runs from the task before, so a slow server adds nothing to it", () => {
  queue.add([task("a", 0)]);
  after(700);
  queue.add([task("b", 1000)]);
  expect([after(299), after(1)]).toEqual(["a", "ab"]);
});

test("instant speed keeps only the waits for what must be seen", () => {
  pace = 0;
  queue.add([task("a", 900), task("b", 900), task("c", 900, { least: 400 })]);
  expect([after(399), after(1)]).toEqual(["ab", "abc"]);
});

test("a pause keeps a wait half done", () => {
  queue.add([task("a", 0), task("b", 1000, { kind: "line" })]);
  after(600);
  queue.setPaused(true);
  queue.skipLines();
  expect(after(5000)).toBe("a");
  queue.setPaused(false);
  expect([after(399), after(1)]).toEqual(["a", "ab"]);
});

test("skipping as a timer falls due plays each line once, and nothing past the count", () => {
  const line = { kind: "line" } as const;
  queue.add([task("a", 0), task("b", 500, line), task("c", 500, line), task("d", 500)]);
  after(499);
  queue.skipLines();
  queue.skipLines();
  expect([after(499), after(1), after(5000)]).toEqual(["abc", "abcd", "abcd"]);
});
