/**
 * Cards travel from where they were to where they are. Motion is worked out from the page before
 * and after a change: `data-travels` names a card, and a new one sets off from the `data-spot`
 * that its `data-from` names.
 */

interface Place {
  x: number;
  y: number;
  width: number;
  faceUp: boolean;
}
export type Places = Map<string, Place>;

const DURATION = 460;
const STAGGER = 70;
const EASING = "cubic-bezier(0.33, 0.8, 0.6, 1)";
const EDGE_ON = 0.1;

/** A card's `data-order` in a deal, which takes as long however many are at the table. */
export function dealtAfter(round: number, turn: number, seats: number): number {
  return (round + turn / seats) * 2;
}

function placeOf(element: HTMLElement): Place {
  const { left, top, width, height } = element.getBoundingClientRect();
  const faceUp = "face" in element.dataset;
  return { x: left + width / 2, y: top + height / 2, width: element.offsetWidth, faceUp };
}

export function measure(root: HTMLElement): Places {
  const elements = root.querySelectorAll<HTMLElement>("[data-travels], [data-spot]");
  return new Map([...elements].map((e) => [e.dataset.travels ?? e.dataset.spot!, placeOf(e)]));
}

/** A card that is turned over sets off on its edge, and opens as it goes. */
function fly(card: HTMLElement, from: Place, to: Place, pace: number): void {
  const turned = from.faceUp !== to.faceUp;
  if (!to.width || (!turned && Math.hypot(from.x - to.x, from.y - to.y) < 2)) return;
  const size = from.width / to.width;
  const away = {
    offset: 0,
    translate: `${from.x - to.x}px ${from.y - to.y}px`,
    scale: `${turned ? size * EDGE_ON : size} ${size}`,
  };
  card.animate([away], { duration: DURATION * Math.sqrt(pace), easing: EASING });
}

/**
 * Keeps a card undrawn until its turn, so that a deal is laid out a card at a time and not all in
 * one frame. An empty animation does the waiting, since Pause stops it with the rest.
 */
function holdBack(card: HTMLElement, delay: number, then: () => void): void {
  const wait = card.animate(null, delay);
  wait.onfinish = wait.oncancel = () => {
    delete card.dataset.held;
    then();
  };
}

export function animateCards(root: HTMLElement, before: Places, pace: number): void {
  const cards = [...root.querySelectorAll<HTMLElement>("[data-travels]")];
  const turns = new Map(
    cards.map((card) => [card, before.has(card.dataset.travels!) ? 0 : +(card.dataset.order ?? 0)]),
  );
  for (const [card, turn] of turns) if (turn) card.dataset.held = "";
  const after = measure(root);
  for (const [card, turn] of turns) {
    const { travels, from: spot = "" } = card.dataset;
    const from = before.get(travels!) ?? before.get(spot) ?? after.get(spot);
    const go = () => from && fly(card, from, after.get(travels!)!, pace);
    if (turn) holdBack(card, turn * STAGGER * pace, go);
    else go();
  }
}
