import { svelte } from "@sveltejs/vite-plugin-svelte";
import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: "../src/cribbage/server/page",
    emptyOutDir: true,
    // For scripts and styles alike, from "browserslist" in package.json.
    target: browserslistToEsbuild(),
    // The server's Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
    // Chrome then compiles the scripts as they arrive, and not in the middle of the first deal.
    rolldownOptions: { output: { postBanner: "//# allFunctionsCalledOnLoad" } },
  },
});
