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

const JOURNEY = 420;
const STAGGER = 70;

function placeOf(element: HTMLElement): Place {
  const { left, top, width, height } = element.getBoundingClientRect();
  const faceUp = "face" in element.dataset;
  return { x: left + width / 2, y: top + height / 2, width: element.offsetWidth, faceUp };
}

export function measure(root: HTMLElement): Places {
  const elements = root.querySelectorAll<HTMLElement>("[data-travels], [data-spot]");
  return new Map([...elements].map((e) => [e.dataset.travels ?? e.dataset.spot!, placeOf(e)]));
}

export function travel(root: HTMLElement, before: Places, pace: number): void {
  const after = measure(root);
  for (const card of root.querySelectorAll<HTMLElement>("[data-travels]")) {
    const { travels, from: spot = "", order = "0" } = card.dataset;
    const was = before.get(travels!);
    const [from, to] = [was ?? before.get(spot) ?? after.get(spot), after.get(travels!)!];
    if (!from || !to.width) continue;
    const turns = from.faceUp !== to.faceUp;
    const [dx, dy, size] = [from.x - to.x, from.y - to.y, from.width / to.width];
    if (!turns && Math.hypot(dx, dy) < 2) continue;
    const timing: KeyframeAnimationOptions = {
      duration: JOURNEY * Math.sqrt(pace),
      delay: was ? 0 : Number(order) * STAGGER * pace,
      easing: "cubic-bezier(0.3, 0.1, 0.2, 1)",
      fill: "backwards",
    };
    const edgeOn = turns ? [{ scale: `0.02 ${(size + 1) / 2}`, offset: 0.6 }] : [];
    card.animate(
      [{ translate: `${dx}px ${dy}px`, scale: size }, ...edgeOn, { translate: "0 0", scale: 1 }],
      timing,
    );
    // A card still in the deck is out of sight until it sets off.
    if (!was && spot === "deck") card.animate({ opacity: [0, 0] }, timing.delay);
    if (turns && to.faceUp) {
      const back = { opacity: [1, 1, 0, 0], offset: [0, 0.6, 0.6, 1] };
      card.animate(back, { ...timing, pseudoElement: "::after" });
    }
  }
}
