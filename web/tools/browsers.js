/** ESLint settings that hold the scripts to the browsers that package.json lists. */

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import { defineConfig } from "eslint/config";

/** What eslint-plugin-compat misses: static methods, and those whose object it cannot tell. */
const TOO_NEW = [
  "AbortSignal.any",
  "Response.json",
  "URL.canParse",
  "URL.parse",
  "checkVisibility",
  "computedStyleMap",
  "hidePopover",
  "moveBefore",
  "requestClose",
  "requestFullscreen",
  "showPicker",
  "showPopover",
  "togglePopover",
];

/** What the build cannot rewrite, since it is in a string. */
const IN_STRINGS = [
  {
    selector: "Literal[value='loadingdone'], Identifier[name='onloadingdone']",
    message: "WebKit never fires it. Wait on each font's `loaded`.",
  },
  {
    selector:
      "[callee.name=/^(matchMedia|MediaQuery)$/] :matches([raw=/[<>]/], [value.raw=/[<>]/])",
    message: "Safari before 16.4 ignores a range. Use min- and max-.",
  },
];

// Not `no-restricted-syntax`, where this list would take the place of the one in layers.js.
const strings = {
  create: (context) =>
    Object.fromEntries(
      IN_STRINGS.map(({ selector, message }) => [
        selector,
        (node) => context.report({ node, message }),
      ]),
    ),
};

const game = defineConfig({
  plugins: { safari: { rules: { strings } } },
  files: ["src/**", "public/**"],
  ignores: ["**/*.test.ts"],
  extends: [
    compat.configs["flat/recommended"],
    // Safari 16.0 has the built-ins of ES2023. tsconfig.json says so too, and sees every type.
    es.configs["restrict-to-es2023"],
    es.configs["restrict-to-es2023-intl-api"],
    es.configs["no-new-in-esnext"],
  ],
  rules: {
    "es-x/no-regexp-lookbehind-assertions": "error",
    "safari/strings": "error",
    "no-restricted-properties": [
      "error",
      ...TOO_NEW.map((name) => {
        const [property, object] = name.split(".").reverse();
        return { property, ...(object && { object }), message: "Safari on iOS 16.0 lacks it." };
      }),
    ],
  },
});

const oldBrowserNotice = defineConfig({
  files: ["public/old-browser.js"],
  extends: [es.configs["restrict-to-es3"]],
  // ES3 must name what it catches.
  rules: { "@typescript-eslint/no-unused-vars": ["error", { caughtErrors: "none" }] },
});

export default [game, oldBrowserNotice];
