import { me } from "../../player/guest.svelte";

export const isDone = (lesson: string) => !!me.settings.lessons_done?.includes(lesson);

export function markDone(lesson: string): void {
  if (!isDone(lesson)) me.change({ lessons_done: [...(me.settings.lessons_done ?? []), lesson] });
}
