// A Vite plugin that packs Python, NumPy and the project's own Python for play on the device.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";

const WEB = join(import.meta.dirname, "..");
const SOURCE = join(WEB, "../src");
const PYODIDE = join(WEB, "node_modules/pyodide");
/** hatch_build.py puts NumPy's wheel here. */
const WHEELS = join(WEB, "node_modules/.wheels");
/** An interrupted download loses only the piece that it was on. */
const PIECE = 1_000_000;

const OWN =
  /^cribbage\/(__init__\.py|(coach|competition|device|engine|protocol|rules|table)\/.*\.(py|json|toml|wasm))$/;
const TABLES = /^cribbage\/engine\/.*\.npz$/;
const NUMPY = /^numpy\/.*\.(py|so)$|\.dist-info\/(METADATA|licenses\/.*[^/])$/;
const UNUSED_NUMPY = /\/(tests|testing|f2py|fft|random|polynomial|_pyinstaller)\/|_tests\.|_simd\./;

const digest = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);
// With a fixed date, what has not changed keeps its name, and is not fetched again.
const zipped = (files, level = 9) => zipSync(files, { level, mtime: new Date(2000, 0) });
const fromPyodide = (name) => readFileSync(join(PYODIDE, name));

function ownFiles(pattern) {
  const names = readdirSync(join(SOURCE, "cribbage"), { recursive: true })
    .map((path) => relative(SOURCE, join(SOURCE, "cribbage", path)).replaceAll(sep, "/"))
    .filter((name) => pattern.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(SOURCE, name))]));
}

function numpy() {
  const wheel = readFileSync(join(WHEELS, readdirSync(WHEELS)[0]));
  return zipped(
    unzipSync(wheel, { filter: ({ name }) => NUMPY.test(name) && !UNUSED_NUMPY.test(name) }),
  );
}

function pack() {
  const { info } = JSON.parse(fromPyodide("pyodide-lock.json"));
  const runtime = `assets/pyodide-${digest(fromPyodide("pyodide.mjs"))}`;
  const files = {
    [`${runtime}/pyodide.mjs`]: fromPyodide("pyodide.mjs"),
    [`${runtime}/pyodide.asm.mjs`]: fromPyodide("pyodide.asm.mjs"),
    [`${runtime}/pyodide.asm.wasm.gz`]: gzipSync(fromPyodide("pyodide.asm.wasm"), { level: 9 }),
  };
  const whole = {
    library: fromPyodide("python_stdlib.zip"),
    numpy: numpy(),
    cribbage: zipped(ownFiles(OWN)),
    // Each is compressed already.
    tables: zipped(ownFiles(TABLES), 0),
  };
  const archives = {};
  for (const [name, bytes] of Object.entries(whole)) {
    archives[name] = { id: `${name}-${digest(bytes)}`, pieces: [] };
    for (let from = 0; from < bytes.length; from += PIECE) {
      const piece = bytes.subarray(from, from + PIECE);
      const fileName = `assets/${name}-${digest(piece)}.zip`;
      files[fileName] = piece;
      archives[name].pieces.push(`/${fileName}`);
    }
  }
  return {
    files,
    listing: { runtime: `/${runtime}/`, lockFile: { info, packages: {} }, archives },
  };
}

/** Its share of a download. The server compresses text as it sends it. */
export function bytesOnTheWire(name, bytes) {
  return /\.(m?js|css|html|svg|txt)$/.test(name) ? gzipSync(bytes).length : bytes.length;
}

export function deviceFiles() {
  let files;
  return {
    name: "device-files",
    config(_, { command }) {
      if (command !== "build") return { define: { DEVICE_FILES: {}, DEVICE_MEGABYTES: 0 } };
      const packed = pack();
      files = Object.entries(packed.files);
      const bytes = files.reduce((sum, file) => sum + bytesOnTheWire(...file), 0);
      // Rounded up, which leaves room for the page's own files.
      const megabytes = Math.ceil(bytes / 1e6 + 0.5);
      return { define: { DEVICE_FILES: packed.listing, DEVICE_MEGABYTES: megabytes } };
    },
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
