/** Dragging a card out of the hand. A finger that only slips a little has still tapped it. */

import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

/** In pixels: a move past the first is a drag, and one that ends within the second is a tap. */
const [STARTS, SLIP] = [8, 36];

export function draggable(canDrag: () => boolean, drop: () => void): Attachment<HTMLElement> {
  return (card) =>
    on(card, "pointerdown", (down) => {
      if (down.button || !down.isPrimary || !canDrag()) return;
      const hand = card.parentElement!.getBoundingClientRect();
      const far = ({ clientX, clientY }: PointerEvent) =>
        Math.hypot(clientX - down.clientX, clientY - down.clientY);
      let moved = false;

      function follow(event: PointerEvent): void {
        if (event.pointerId !== down.pointerId || !(moved ||= far(event) > STARTS)) return;
        const to = `${event.clientX - down.clientX}px, ${event.clientY - down.clientY}px`;
        card.style.cssText = `transform: translate(${to}); z-index: 9`;
      }

      function end(event: PointerEvent): void {
        if (event.pointerId !== down.pointerId) return;
        stops.forEach((stop) => stop());
        if (moved && event.type === "pointerup") {
          if (far(event) < SLIP) card.click();
          else if (event.clientY < hand.top) drop();
          // A mouse sends a click too, which would undo the pick.
          setTimeout(on(window, "click", (click) => click.stopPropagation(), { capture: true }));
        }
        // After the table has measured it, so that it travels on from where it was let go.
        requestAnimationFrame(() => (card.style.cssText = ""));
      }

      const stops = [
        on(window, "pointermove", follow),
        on(window, "pointerup", end),
        on(window, "pointercancel", end),
      ];
    });
}
