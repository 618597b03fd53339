import { svelte } from "@sveltejs/vite-plugin-svelte";
import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vite";
import { brotli } from "./tools/brotli.js";
import { deviceFiles } from "./tools/device-files.js";
import { offlineWorker } from "./tools/offline-worker.js";

export default defineConfig({
  plugins: [svelte(), deviceFiles(), offlineWorker(), brotli()],
  worker: { format: "es" },
  build: {
    outDir: "../src/cribbage/server/page",
    emptyOutDir: true,
    // For scripts and styles alike, from "browserslist" in package.json.
    target: browserslistToEsbuild(),
    // The first script is running already, and Firefox reports an error if it is preloaded again.
    modulePreload: {
      resolveDependencies: (_, files) => files.filter((f) => !f.includes("/index-")),
    },
    // The server's Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
    // Chrome then compiles the scripts as they arrive, and not in the middle of the first deal.
    rolldownOptions: { output: { postBanner: "//# allFunctionsCalledOnLoad" } },
  },
});
