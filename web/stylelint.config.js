/** Holds the styles to the browsers that package.json lists. */

const ANY = ["/./"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features", "stylelint-plugin-use-baseline"],
  overrides: [{ files: ["**/*.svelte"], customSyntax: "postcss-html" }],
  reportNeedlessDisables: true,
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        ignore: [
          // The build rewrites these.
          "css-nesting",
          "css-media-range-syntax",
          // Nothing is lost without these.
          "css-content-visibility",
          "css-scrollbar",
          "css-touch-action",
          "text-size-adjust",
        ],
      },
    ],
    // This knows many more features, but only by the year in which every browser had them.
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        // Safari 16.0 has these, or the build rewrites them.
        ignoreAtRules: ["container"],
        ignoreSelectors: ["has", "nesting"],
        ignoreUnits: ["/^cq/"],
        ignoreProperties: {
          "/^container/": ["size", "inline-size"],
          "/^(outline|overscroll-behavior|user-select)/": ANY,
          // Nothing is lost without these.
          "/^(content-visibility|scrollbar-color|text-size-adjust)$/": ANY,
          "text-wrap": ["balance", "pretty"],
        },
      },
    ],
    // What MDN's compatibility data shows that both of those miss.
    "declaration-property-value-disallowed-list": [
      {
        content: [/(^|["')\s])\/\s*(["'].*["']|attr\(.*\))$/],
        "/^(align|justify|place)-/": [/\b(safe|last baseline)\b/],
        "/^(animation|transition)/": [/\blinear\(/],
      },
      { message: (name, value) => `Safari 16.0 would drop ${name}: ${value}` },
    ],
  },
};
