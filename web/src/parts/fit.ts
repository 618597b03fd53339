import type { Attachment } from "svelte/attachments";

const SMALLEST = 0.5;
const STEP = 0.05;

function spills(box: HTMLElement): boolean {
  if (box.scrollWidth > box.clientWidth + 1) return true;
  // scrollHeight would count the empty room above and below Besley's letters.
  const allowed = box.offsetHeight;
  box.style.maxHeight = "none";
  const needed = box.offsetHeight;
  box.style.maxHeight = "";
  return needed > allowed + 1;
}

/**
 * Shrinks text until it fits its box's width and `max-height`, by setting `--fit` for the font size
 * to be multiplied by. It looks again when the parent's size or `content` changes.
 */
export function fit(content: unknown): Attachment<HTMLElement> {
  return (box) => {
    void content;
    let frame = 0;
    const shrink = () => {
      box.style.removeProperty("--fit");
      for (let scale = 1 - STEP; scale > SMALLEST - STEP / 2 && spills(box); scale -= STEP) {
        box.style.setProperty("--fit", scale.toFixed(2));
      }
    };
    // Resizing from within an observer's own callback is an error, hence the wait for a frame.
    const shrinkSoon = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(shrink);
    };
    shrinkSoon();
    const watcher = new ResizeObserver(shrinkSoon);
    watcher.observe(box.parentElement!);
    document.fonts.addEventListener("loadingdone", shrinkSoon);
    return () => {
      cancelAnimationFrame(frame);
      watcher.disconnect();
      document.fonts.removeEventListener("loadingdone", shrinkSoon);
    };
  };
}
