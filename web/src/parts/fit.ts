import type { Attachment } from "svelte/attachments";

const SMALLEST = 0.5;
const STEP = 0.05;

const due = new Set<HTMLElement>();

/** All are measured together, since each change of style between two readings costs a layout. */
function spilling(boxes: HTMLElement[]): HTMLElement[] {
  const allowed = boxes.map((box) => box.offsetHeight);
  const tooWide = boxes.map((box) => box.scrollWidth > box.clientWidth + 1);
  // scrollHeight counts the empty room above and below Besley's letters, so it can only clear a box.
  const doubtful = boxes.filter((box) => box.scrollHeight > box.clientHeight + 1);
  for (const box of doubtful) box.style.maxHeight = "none";
  const spills = boxes.filter((box, i) => tooWide[i] || box.offsetHeight > allowed[i] + 1);
  for (const box of doubtful) box.style.maxHeight = "";
  return spills;
}

function shrinkAll(): void {
  let boxes = [...due];
  due.clear();
  for (const box of boxes) box.style.removeProperty("--fit");
  for (let scale = 1 - STEP; boxes.length && scale > SMALLEST - STEP / 2; scale -= STEP) {
    boxes = spilling(boxes);
    for (const box of boxes) box.style.setProperty("--fit", scale.toFixed(2));
  }
}

/**
 * Shrinks text until it fits its box's width and `max-height`, by setting `--fit` for the font size
 * to be multiplied by. It looks again when the parent's size or `content` changes.
 */
export function fit(content: unknown): Attachment<HTMLElement> {
  return (box) => {
    void content;
    // Resizing from within an observer's own callback is an error, hence the wait for a frame.
    const look = () => {
      if (!due.size) requestAnimationFrame(shrinkAll);
      due.add(box);
    };
    look();
    let reports = 0;
    const watcher = new ResizeObserver(() => reports++ && look());
    watcher.observe(box.parentElement!);
    document.fonts.addEventListener("loadingdone", look);
    return () => {
      watcher.disconnect();
      document.fonts.removeEventListener("loadingdone", look);
    };
  };
}
