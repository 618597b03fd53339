// Paints the seamless wood and paper tiles in src/art/textures. From web/:
//   npm install --no-save sharp && node tools/bake-textures.js
import sharp from "sharp";

function hash(x, y) {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7 + 3) * 43758.5453) % 1;
}

/** Smooth noise in [-0.5, 0.5] that repeats as u or v grows by 1, with so many cells each way. */
function noise(u, v, across, down) {
  const [x, y] = [u * across, v * down];
  const [i, j] = [Math.floor(x), Math.floor(y)];
  const [s, t] = [x - i, y - j].map((f) => f * f * (3 - 2 * f));
  const at = (a, b) => hash(((a % across) + across) % across, (((b % down) + down) % down) + down);
  const row = (b) => at(i, b) * (1 - s) + at(i + 1, b) * s;
  return row(j) * (1 - t) + row(j + 1) * t - 0.5;
}

/** The lightness of wood whose grain runs along u: growth rings, bent by noise, and fine fibres. */
function grain(u, v, rings) {
  const bend = 5 * noise(u, v, 2, 5) + 1.2 * noise(u, v, 5, 13) + 0.25 * noise(u, v, 17, 40);
  const ring = (((v * rings + bend) % 1) + 1) % 1;
  const lateWood = ring < 0.8 ? (ring / 0.8) ** 3 : (1 - ring) / 0.2;
  return (
    0.2 -
    lateWood * (0.6 + 0.7 * noise(u, v, 3, 9)) +
    0.55 * noise(u, v, 12, 190) +
    0.5 * noise(u, v, 2, 14)
  );
}

/** Boards side by side, each with its own grain and tone, a dark joint and a lit edge. */
function boards(count, rings, joint) {
  return (u, v) => {
    const board = Math.floor(v * count);
    const across = (v * count) % 1;
    if (across < joint) return -3.2;
    const edge = across < 2.2 * joint ? 0.9 : -0.7 * across ** 12;
    return (
      grain(u + hash(board, 1), v + hash(board, 2), rings) + 0.8 * (hash(board, 5) - 0.5) + edge
    );
  };
}

const TILES = {
  wall: {
    size: [512, 768],
    turn: 90,
    colour: [124, 78, 42],
    depth: [20, 16, 11],
    shade: boards(8, 54, 0.028),
  },
  table: {
    size: [1024, 512],
    colour: [41, 98, 88],
    depth: [6, 9, 8],
    shade: boards(4, 40, 0.014),
  },
  walnut: {
    size: [768, 256],
    colour: [102, 62, 33],
    depth: [15, 11, 8],
    shade: (u, v) => grain(u, v, 18),
  },
  maple: {
    size: [840, 240],
    colour: [236, 202, 144],
    depth: [13, 19, 24],
    shade: (u, v) => grain(u, v, 14),
  },
  paper: {
    size: [256, 256],
    colour: [246, 236, 211],
    depth: [4, 5, 7],
    shade: (u, v) => noise(u, v, 110, 110) + 0.6 * noise(u, v, 24, 60) + 0.4 * noise(u, v, 5, 5),
  },
};

for (const [name, { size, turn = 0, colour, depth, shade }] of Object.entries(TILES)) {
  const [width, height] = size;
  const pixels = new Uint8ClampedArray(width * height * 3);
  for (let i = 0; i < width * height; i++) {
    const light = shade((i % width) / width, Math.floor(i / width) / height);
    pixels.set(
      colour.map((level, channel) => level + depth[channel] * light),
      3 * i,
    );
  }
  await sharp(pixels, { raw: { width, height, channels: 3 } })
    .rotate(turn)
    .webp({ quality: 86, effort: 6 })
    .toFile(`src/art/textures/${name}.webp`);
}
