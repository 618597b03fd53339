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
const TIMES = [0, 0.15, 0.3, 0.5, 0.7, 0.85, 1];

function placeOf(element: HTMLElement): Place {
  const { left, top, width, height } = element.getBoundingClientRect();
  const faceUp = "face" in element.dataset;
  return { x: left + width / 2, y: top + height / 2, width: element.offsetWidth, faceUp };
}

export function measure(root: HTMLElement): Places {
  const elements = root.querySelectorAll<HTMLElement>("[data-travels], [data-spot]");
  return new Map([...elements].map((e) => [e.dataset.travels ?? e.dataset.spot!, placeOf(e)]));
}

/** How far along its way a card is, a share of the time after it set off. */
function eased(time: number): number {
  return 1 - (1 - time) ** 2.4;
}

/** A card's whole journey, between two shares of the time that all the cards take. */
function journey(from: Place, to: Place, start: number, end: number): Keyframe[] {
  const turns = from.faceUp !== to.faceUp;
  return TIMES.map((time) => {
    const left = 1 - eased(time);
    const size = 1 + left * (from.width / to.width - 1);
    const breadth = turns ? Math.max(0.02, Math.abs(1 - 2 * time)) : 1;
    return {
      offset: Math.min(end, start + (end - start) * time),
      translate: `${(from.x - to.x) * left}px ${(from.y - to.y) * left}px`,
      scale: `${size * breadth} ${size}`,
    };
  });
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
    const frames = journey(from, to, start, end);
    card.animate([{ ...frames[0], offset: 0 }, ...frames], duration);
    if (to.faceUp && !from.faceUp) {
      const edgeOn = (start + end) / 2;
      const back = { opacity: [1, 1, 0, 0], offset: [0, edgeOn, edgeOn, 1] };
      card.animate(back, { duration, pseudoElement: "::after" });
    }
  }
}
