let keyboardUsed = false;
addEventListener(
  "keydown",
  ({ target }) => {
    // A phone's own keyboard sends keys too, but only to a field.
    keyboardUsed ||= !(
      target instanceof Element && target.matches("input:not([type]), [type=text], [type=search]")
    );
  },
  { capture: true },
);

/** Whether this is a touch screen with no sign of a keyboard. */
export function isTouchOnly(): boolean {
  return !keyboardUsed && matchMedia("(pointer: coarse)").matches;
}

/** On a touch screen a ring would look like a choice already made, so none is drawn there. */
export function focusOn(control: HTMLElement): void {
  control.focus({ preventScroll: true, ...(isTouchOnly() && { focusVisible: false }) });
}
