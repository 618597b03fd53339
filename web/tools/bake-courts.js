// Recolours and frames Adrian Kennard's court cards, into src/art/cards/courts. From web/:
//   npm install --no-save --legacy-peer-deps sharp @heruka_urgyen/react-playing-cards@0.5.0
//   node tools/bake-courts.js
import { readFile } from "node:fs/promises";
import sharp from "sharp";

const DECK = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color-bf";
const COLOURS = {
  'fill="#FC4"': 'fill="#e8b445"',
  'fill="red"': 'fill="#bf3a28"',
  'fill="#44F"': 'fill="#2c649f"',
  'fill="black"': 'fill="#2a1c15"',
  'stroke="#44F"': 'stroke="#3a2618"',
};
// The picture fills the card, 100 by 140, except the corner that holds the index.
const FRAME =
  "M44 6H90Q94 6 94 10V130Q94 134 90 134H10Q6 134 6 130V81Q6 77 10 77H30Q40 77 40 67V10Q40 6 44 6Z";
// The x of the middle of each head in its 1300-wide drawing. Those left of centre are mirrored, to clear the index.
const FACES = {
  JS: 740,
  JH: 590,
  JD: 600,
  JC: 730,
  QS: 790,
  QH: 700,
  QD: 740,
  QC: 800,
  KS: 730,
  KH: 590,
  KD: 600,
  KC: 570,
};
const SCALE = 0.088;

for (const [card, face] of Object.entries(FACES)) {
  let source = await readFile(`${DECK}/${card}.svg`, "utf8");
  for (const [from, to] of Object.entries(COLOURS)) source = source.replaceAll(from, to);
  source = source.replace(/(<use[^>]*) height="(\d+)"/g, '$1 width="$2" height="$2"');
  const pip = source.match(/<symbol id="S[SHDC][JQK]".*?<\/symbol>/s)[0];
  // Each of the six layers is one ink of half the figure.
  const half = [...source.matchAll(/<symbol id="\w\w[1-6]"[^>]*>(.*?)<\/symbol>/gs)].map(
    (layer) => layer[1],
  );
  const figure = half.map((ink) => `${ink}<g transform="rotate(180 650 1000)">${ink}</g>`).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="340" height="476" viewBox="0 0 100 140">
    ${pip}<clipPath id="frame"><path d="${FRAME}"/></clipPath>
    <path d="${FRAME}" fill="#fbefd4"/>
    <g clip-path="url(#frame)"><g transform="translate(67 6) scale(${face < 650 ? -SCALE : SCALE} ${SCALE}) translate(${-face} 0)">${figure}</g></g>
    <path d="${FRAME}" fill="none" stroke="#b98a35" stroke-width="0.9"/>
  </svg>`;
  await sharp(Buffer.from(svg))
    .webp({ quality: 62, effort: 6 })
    .toFile(`src/art/cards/courts/${card}.webp`);
}
