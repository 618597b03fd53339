import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

/** Less than this many pixels is only padding. */
const SLACK = 12;

/**
 * Sets `data-more` on a `.scrolls` panel while there is more to scroll down to. A scroll timeline
 * would need no script, but iPhones, which hide their scroll bars, lack those before iOS 26.
 */
export const moreBelow: Attachment<HTMLElement> = (panel) => {
  const look = () => {
    const left = panel.scrollHeight - panel.clientHeight - panel.scrollTop;
    panel.toggleAttribute("data-more", left > SLACK);
  };
  const sizes = new ResizeObserver(look);
  const watchSizes = () => {
    sizes.disconnect();
    for (const part of [panel, ...panel.children]) sizes.observe(part);
  };
  watchSizes();
  const parts = new MutationObserver(watchSizes);
  parts.observe(panel, { childList: true });
  const stop = on(panel, "scroll", look);
  return () => {
    sizes.disconnect();
    parts.disconnect();
    stop();
  };
};
