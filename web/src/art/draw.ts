/** Helpers for writing SVG paths. */

/** A path with its mirror image about x = 0. It must be made of "x y" pairs: no H, V or A. */
export function mirrored(path: string): string {
  return path + path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);
}

/** A circle as a path, so that hundreds can share one element. */
export function dot(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** The numbers from 0 up to `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

/** A number in [0, 1) that looks random but is fixed for `n`, so a drawing is the same each time. */
export function wobble(n: number): number {
  return Math.abs(Math.sin(n * 12.9898 + 1) * 43758.5453) % 1;
}

/** A plain leaf, 20 long, growing upward from the origin. */
export const LEAF = "M0 0C-7 -5 -6 -13 0 -20C6 -13 7 -5 0 0Z";

/** A four-pointed glint, 20 across. */
export const GLINT = "M0 -10Q1.5 -1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5 -10 0Q-1.5 -1.5 0 -10Z";
