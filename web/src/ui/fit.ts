import type { Attachment } from "svelte/attachments";

/** Sizes go down in twentieths, to a half. */
const FULL = 20;
const SMALLEST = 10;

const due = new Set<HTMLElement>();

/** All are measured together, since each change of style between two readings costs a layout. */
function spilling(boxes: HTMLElement[]): Set<HTMLElement> {
  const allowed = boxes.map((box) => box.offsetHeight);
  const tooWide = boxes.map((box) => box.scrollWidth > box.clientWidth + 1);
  // scrollHeight counts the empty room above and below Besley's letters, so it can only clear a box.
  const doubtful = boxes.filter((box) => box.scrollHeight > box.clientHeight + 1);
  for (const box of doubtful) box.style.maxHeight = "none";
  const spills = boxes.filter((box, i) => tooWide[i] || box.offsetHeight > allowed[i] + 1);
  for (const box of doubtful) box.style.maxHeight = "";
  return new Set(spills);
}

function shrinkAll(): void {
  const boxes = [...due];
  due.clear();
  for (const box of boxes) box.style.removeProperty("--fit");
  // Each try costs a layout too, so the size is found by halving.
  let searches = [...spilling(boxes)].map((box) => ({ box, fits: SMALLEST, spills: FULL }));
  while (searches.length) {
    const tries = searches.map(({ fits, spills }) => Math.ceil((fits + spills) / 2));
    searches.forEach(({ box }, i) => setSize(box, tries[i]));
    const spilt = spilling(searches.map(({ box }) => box));
    searches.forEach((search, i) => {
      search[spilt.has(search.box) ? "spills" : "fits"] = tries[i];
      setSize(search.box, search.fits);
    });
    searches = searches.filter(({ fits, spills }) => spills - fits > 1);
  }
}

function setSize(box: HTMLElement, size: number): void {
  box.style.setProperty("--fit", String(size / FULL));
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
    // WebKit never fires `loadingdone`. A font that fails to load changes nothing.
    for (const font of document.fonts) {
      if (font.status !== "loaded") font.loaded.then(look, () => {});
    }
    return () => watcher.disconnect();
  };
}
