let keyboardUsed = false;
addEventListener("keydown", () => (keyboardUsed = true), { capture: true, once: true });

/** On a touch screen a ring would look like a choice already made, so none is drawn there. */
export function focusOn(control: HTMLElement): void {
  const byTouch = !keyboardUsed && matchMedia("(pointer: coarse)").matches;
  control.focus({ preventScroll: true, ...(byTouch && { focusVisible: false }) });
}
