// Evaluated in the page. Gives a sentence for each thing that is clipped, covered or too small.
async () => {
  await document.fonts.ready;
  // Text is fitted to its box a frame after the box is seen to change.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

  const faults = [];
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const windowBox = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => element.ariaLabel || element.textContent.trim() || element.tagName;
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, [inert]");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(shown);
  const ancestor = (element, test) =>
    element && (test(getComputedStyle(element)) ? element : ancestor(element.parentElement, test));
  const scrollerOf = (element) => ancestor(element, (style) => style.overflowY === "auto");
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const scrolledAway = (element, box) => {
    const edge = scrollerOf(element) && boxOf(scrollerOf(element));
    return edge && (box.top < edge.top || box.bottom > edge.bottom);
  };
  const onTop = (element, x, y) => element.contains(document.elementFromPoint(x, y));

  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("it scrolls");
  for (const element of all("*")) {
    const sideways = scrollerOf(element) === element && element.scrollWidth > element.clientWidth;
    if (sideways) faults.push("a panel scrolls sideways");
  }

  const controls = all("button, input, summary, a[href]");
  for (const control of controls) {
    const box = boxOf(control);
    if (Math.min(box.width, box.height) < 43.9) faults.push(`${nameOf(control)} is under 44 px`);
    if (scrolledAway(control, box)) continue;
    if (!inside(box, windowBox)) faults.push(`${nameOf(control)} is off the screen`);
    const middle = box.top + box.height / 2;
    const reach = [2, 42].every((x) => onTop(control, box.left + x, middle));
    const ends = [box.top + 3, box.bottom - 3].every((y) => onTop(control, box.left + 22, y));
    if (!reach || !ends) faults.push(`${nameOf(control)} is covered`);
  }

  const cards = all("[data-face]").filter((card) => !card.closest("[aria-hidden]"));
  for (const card of cards) {
    const box = boxOf(card);
    if (scrolledAway(card, box)) continue;
    if (!inside(box, windowBox)) faults.push(`${card.dataset.face} is off the screen`);
    if (box.width < 34) faults.push(`${card.dataset.face} is too small to read`);
    // The rank and suit lie in the left 38% of a card's top half.
    const corners = [0.08, 0.37].flatMap((x) => [0.08, 0.5].map((y) => [x, y]));
    const whole = card.closest("button") ?? card;
    if (!corners.every(([x, y]) => onTop(whole, box.x + x * box.width, box.y + y * box.height))) {
      faults.push(`the index of ${card.dataset.face} is covered`);
    }
  }

  const words = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const [element, text] = [node.parentElement, node.data.trim()];
    if (!text || !shown(element) || element.closest("svg")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      // The letters themselves, without the room that the font keeps above and below.
      const middle = top + height / 2;
      const box = { left, right, top: middle - size * 0.36, bottom: middle + size * 0.36 };
      if (!scrolledAway(element, box)) words.push({ element, text, box, size });
    }
  }
  const solid = [...controls, ...cards, ...all("[data-board], [data-note], [data-tally]")];
  for (const [place, { element, text, box, size }] of words.entries()) {
    const ground = ancestor(element, (style) => style.backgroundColor !== "rgba(0, 0, 0, 0)");
    if (!inside(box, windowBox) || !inside(box, boxOf(ground))) faults.push(`"${text}" spills`);
    if (size < 11 && !element.closest("bdi, [aria-hidden]")) faults.push(`"${text}" is ${size} px`);
    const clash = words.slice(place + 1).find((w) => w.element !== element && overlap(w.box, box));
    if (clash) faults.push(`"${text}" runs into "${clash.text}"`);
    const over = solid.find(
      (thing) =>
        !thing.contains(element) &&
        !(element.matches("[data-tag]") && thing.matches("[data-face], [data-hand] button")) &&
        !thing.matches("[type=radio], [type=checkbox]") &&
        !scrolledAway(thing, boxOf(thing)) &&
        overlap(boxOf(thing), box),
    );
    if (over) faults.push(`"${text}" runs into ${nameOf(over)}`);
  }
  return [...new Set(faults)];
};
