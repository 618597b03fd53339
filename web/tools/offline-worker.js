// A Vite plugin that builds the service worker, with a list of every other file in the release.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { gunzipSync } from "node:zlib";
import { build } from "vite";
import { bytesOnTheWire } from "./device-files.js";

/** Neither the other service worker's files, nor those that only the system reads. */
const KEPT = /^(index\.html|old-browser\..*|favicon\.svg|manifest\.webmanifest|assets\/.*\.\w+)$/;

function listed(folder, name) {
  const stored = readFileSync(join(folder, name));
  const content = name.endsWith(".gz") ? gunzipSync(stored) : stored;
  const hash = createHash("sha256").update(content).digest("base64");
  return {
    url: `/${name.replace(/\.gz$/, "")}`,
    // An asset is named after its content already.
    revision: name.startsWith("assets/") ? null : hash,
    // So that neither a hotel's sign-in page nor another release's file is kept by mistake.
    integrity: `sha256-${hash}`,
    bytes: bytesOnTheWire(name, stored),
  };
}

export function offlineWorker() {
  let config;
  return {
    name: "offline-worker",
    apply: "build",
    configResolved: (resolved) => void (config = resolved),
    async writeBundle() {
      const outDir = resolve(config.root, config.build.outDir);
      const names = readdirSync(outDir, { recursive: true }).map((n) => n.replaceAll(sep, "/"));
      const files = names.filter((name) => KEPT.test(name)).sort();
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: {
          RELEASE_FILES: files.map((name) => listed(outDir, name)),
          "process.env.NODE_ENV": '"production"',
        },
        build: {
          outDir,
          emptyOutDir: false,
          target: config.build.target,
          lib: {
            entry: join(config.root, "src/device/files/service.worker.ts"),
            formats: ["iife"],
            name: "offline",
            fileName: () => "offline-worker.js",
          },
        },
      });
    },
  };
}
