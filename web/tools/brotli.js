/** Keeps the first load's script and styles in Brotli too, which is too slow to do for each request. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

export function brotli() {
  return {
    name: "brotli",
    writeBundle({ dir }, bundle) {
      for (const name of Object.keys(bundle).filter((each) => each.startsWith("assets/index-")))
        writeFileSync(join(dir, `${name}.br`), brotliCompressSync(readFileSync(join(dir, name))));
    },
  };
}
