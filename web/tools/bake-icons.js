// Makes the app icons in public/ from favicon.svg. From web/:
//   npm install --no-save sharp && node tools/bake-icons.js
import sharp from "sharp";

const TABLE = "#2b655b";
// Phones cut their own shape from a solid icon, so those have a margin and no clear corners.
const ICONS = {
  "icon-192": { size: 192, margin: 0 },
  "icon-512": { size: 512, margin: 0 },
  "icon-maskable-512": { size: 512, margin: 40 },
  "apple-touch-icon": { size: 180, margin: 6 },
};

for (const [name, { size, margin }] of Object.entries(ICONS)) {
  const icon = sharp("public/favicon.svg", { density: 600 }).resize(size - 2 * margin);
  if (margin)
    icon
      .flatten({ background: TABLE })
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background: TABLE });
  await icon.png({ palette: true }).toFile(`public/${name}.png`);
}
