import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import svelteConfig from "./svelte.config.js";
import browsers from "./tools/browsers.js";
import layers from "./tools/layers.js";

export default defineConfig(
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  layers,
  browsers,
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["src/**"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
    // The server's Content-Security-Policy refuses style attributes; style: directives pass.
    rules: { "svelte/prefer-style-directive": "error" },
  },
);
