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

const JOURNEY = 460;
const STAGGER = 70;
const SLOWING = "cubic-bezier(0.33, 0.8, 0.6, 1)";
const LEFT_AT_HALF_TIME = 0.2;

function placeOf(element: HTMLElement): Place {
  const { left, top, width, height } = element.getBoundingClientRect();
  const faceUp = "face" in element.dataset;
  return { x: left + width / 2, y: top + height / 2, width: element.offsetWidth, faceUp };
}

export function measure(root: HTMLElement): Places {
  const elements = root.querySelectorAll<HTMLElement>("[data-travels], [data-spot]");
  return new Map([...elements].map((e) => [e.dataset.travels ?? e.dataset.spot!, placeOf(e)]));
}

/** A card's whole journey, between two shares of the time that all the cards take. */
function journey(from: Place, to: Place, start: number, end: number): Keyframe[] {
  const size = from.width / to.width;
  const away = { translate: `${from.x - to.x}px ${from.y - to.y}px`, easing: SLOWING };
  const edgeOn = { offset: (start + end) / 2, scale: `0.02 ${1 + (size - 1) * LEFT_AT_HALF_TIME}` };
  const turns = from.faceUp !== to.faceUp;
  return [
    { offset: 0, ...away, scale: size },
    { offset: start, ...away },
    { offset: start, scale: size, easing: turns ? "linear" : SLOWING },
    ...(turns ? [edgeOn] : []),
    { offset: end, translate: "none", scale: 1 },
  ];
}

export function travel(root: HTMLElement, before: Places, pace: number): void {
  const after = measure(root);
  const trips = [...root.querySelectorAll<HTMLElement>("[data-travels]")].flatMap((card) => {
    const { travels, from: spot = "", order = "0" } = card.dataset;
    const was = before.get(travels!);
    const [from, to] = [was ?? before.get(spot) ?? after.get(spot), after.get(travels!)!];
    if (!from || !to.width) return [];
    if (from.faceUp === to.faceUp && Math.hypot(from.x - to.x, from.y - to.y) < 2) return [];
    return [{ card, from, to, delay: was ? 0 : Number(order) * STAGGER * pace }];
  });
  // All start and end together, with their delays in their keyframes: the browser then has to
  // sort out its layers only twice in a deal, and not twice for every card.
  const each = JOURNEY * Math.sqrt(pace);
  const duration = each + Math.max(0, ...trips.map(({ delay }) => delay));
  for (const { card, from, to, delay } of trips) {
    const [start, end] = [delay / duration, Math.min(1, (delay + each) / duration)];
    card.animate(journey(from, to, start, end), duration);
    if (to.faceUp && !from.faceUp) {
      const edgeOn = (start + end) / 2;
      const back = { opacity: [1, 1, 0, 0], offset: [0, edgeOn, edgeOn, 1] };
      card.animate(back, { duration, pseudoElement: "::after" });
    }
  }
}
