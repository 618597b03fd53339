// Evaluated in the page. Gives a point at which a control can be pressed now, or else null.
// The control is the first with that accessible name, or the first that the selector matches.
async ({ name, selector = "button, input, summary, a[href]" }) => {
  const textOf = (control) => (control.labels?.[0] ?? control).textContent.trim();
  const nameOf = (control) =>
    (control.ariaLabel ?? control.querySelector("[role=img]")?.ariaLabel ?? textOf(control)).replace(/\s+/g, " ");
  const scope =
    document.activeElement?.closest("dialog[open]") ??
    document.querySelector("dialog[open]") ??
    document;
  const control = [...scope.querySelectorAll(selector)].find(
    (each) => each.checkVisibility() && (!name || new RegExp(name, "i").test(nameOf(each))),
  );
  if (!control) return null;

  control.scrollIntoView({ block: "nearest" });
  const place = () => {
    const { x, y, height } = control.getBoundingClientRect();
    // A card in a fan shows only its left side.
    return [Math.round(x + 22), Math.round(y + height / 2)];
  };
  const before = place();
  await new Promise(requestAnimationFrame);
  const ready =
    String(place()) === String(before) &&
    !control.matches(":disabled, [aria-disabled=true]") &&
    control.contains(document.elementFromPoint(...before));
  return ready ? before : null;
};
