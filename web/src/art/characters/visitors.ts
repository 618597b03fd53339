/** The woodland visitors who stand in for the other person in an online game. */
import { mirrored } from "../draw";

export interface Kind {
  /** The colours that its fur can be. */
  coats: string[];
  paw: string;
  brow: string;
  ears: string;
  innerEars: [path: string, colour: string];
  head: string;
  /** Patches on the face, from the bottom one up. One with no colour is fur. */
  marks: [path: string, colour?: string][];
  nose: string;
}

const TUFTED = mirrored(
  "M0 -72C40 -72 68 -52 76 -18C80 -4 92 8 108 14L96 21L104 33L88 36L90 47C62 62 34 80 0 80",
);

const KINDS: Record<string, Kind> = {
  fox: {
    coats: ["#dd7430", "#e9ad62", "#b9bcc2"],
    paw: "#4a2c1c",
    brow: "#7c3514",
    ears: mirrored("M20 -66C36 -98 62 -124 88 -134C100 -102 94 -60 74 -26Z"),
    innerEars: [mirrored("M42 -62C52 -84 66 -102 81 -112C86 -90 82 -64 71 -42Z"), "#4a2c1c"],
    head: TUFTED,
    marks: [
      [
        mirrored("M0 26C14 26 16 8 34 6C56 2 80 18 94 22L100 32L86 35L88 46C60 61 34 78 0 78"),
        "#fdf2da",
      ],
    ],
    nose: "#2b1810",
  },
  raccoon: {
    coats: ["#968e86", "#a58a68", "#7f8c9b"],
    paw: "#453e3b",
    brow: "#453e3b",
    ears: mirrored("M28 -64C38 -92 62 -110 82 -108C96 -86 90 -54 74 -28Z"),
    innerEars: [mirrored("M46 -62C52 -80 64 -92 76 -93C83 -78 80 -60 71 -44Z"), "#453e3b"],
    head: TUFTED,
    marks: [
      [mirrored("M0 -28C12 -66 62 -62 72 -14C78 2 88 12 98 16L86 36C60 56 34 78 0 78"), "#f5eddc"],
      [
        mirrored("M7 -18C18 -42 54 -38 64 -12C68 0 76 10 82 20C62 34 40 22 28 12C18 6 6 0 7 -18Z"),
        "#5c534f",
      ],
      [mirrored("M0 -50L9 -44C4 -26 6 -6 10 14L0 14")],
    ],
    nose: "#2b1810",
  },
  hare: {
    coats: ["#d2b48c", "#eee6d8", "#a39a94"],
    paw: "#e9d8b8",
    brow: "#8a6842",
    ears: mirrored("M10 -64C4 -106 24 -150 54 -154C80 -136 72 -88 50 -52Z"),
    innerEars: [mirrored("M24 -70C22 -100 34 -130 51 -138C63 -122 57 -92 43 -64Z"), "#e8a596"],
    head: mirrored("M0 -74C38 -74 64 -52 70 -16C74 0 88 12 88 32C86 64 40 80 0 80"),
    marks: [[mirrored("M0 -40C8 -30 6 2 26 12C58 22 58 58 32 70C22 76 10 78 0 78"), "#fdf4e0"]],
    nose: "#c9695f",
  },
  bear: {
    coats: ["#a06a3c", "#cf9c55", "#75584a"],
    paw: "#8a5730",
    brow: "#4d2d16",
    ears: mirrored("M36 -68C36 -108 100 -108 100 -64C100 -48 88 -36 74 -34Z"),
    innerEars: [mirrored("M52 -66C54 -90 86 -88 86 -64C86 -56 80 -50 72 -48Z"), "#e3bd88"],
    head: mirrored("M0 -78C46 -78 78 -54 86 -10C102 44 56 81 0 81"),
    marks: [[mirrored("M0 0C26 0 46 20 46 42C46 64 22 74 0 74"), "#efd3a2"]],
    nose: "#2b1810",
  },
};

const JUMPERS = [
  { wool: "#b23a2a", scarf: "#efdcae" },
  { wool: "#3d7a4c", scarf: "#e0a93b" },
  { wool: "#d39a2e", scarf: "#2f7268" },
  { wool: "#7a4678", scarf: "#efdcae" },
  { wool: "#e9dbb8", scarf: "#b23a2a" },
  { wool: "#35609a", scarf: "#e58f9c" },
  { wool: "#4b4a52", scarf: "#6fb0d6" },
];

const HATS = [null, "bobble", "cap", "topper", "straw", "flower"] as const;
const SPECTACLES = [null, "round", "square"] as const;

export type Hat = (typeof HATS)[number];
export type Spectacles = (typeof SPECTACLES)[number];

/** The same seed always gives the same visitor in the same clothes, out of some 1,500. */
export function visitor(seed: string) {
  let rest = [...seed].reduce((sum, letter) => (sum * 131 + letter.codePointAt(0)!) % 999_983, 7);
  function pick<T>(choices: readonly T[]): T {
    const choice = choices[rest % choices.length];
    rest = Math.floor(rest / choices.length);
    return choice;
  }
  const kind = pick(Object.values(KINDS));
  const look = { fur: pick(kind.coats), hat: pick(HATS), spectacles: pick(SPECTACLES) };
  return { ...kind, ...look, ...pick(JUMPERS) };
}
