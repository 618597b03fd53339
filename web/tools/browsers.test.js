import { ESLint } from "eslint";
import stylelint from "stylelint";
import { build } from "vite";
import { expect, test } from "vitest";

const eslint = new ESLint();
const SLOW = { timeout: 60_000 };

test.each([
  ["void AbortSignal.any([]);", "no-restricted-properties"],
  ["requestIdleCallback(alert);", "compat/compat"],
  ['void navigator.wakeLock.request("screen");', "compat/compat"],
  ["void Object.groupBy([], String);", "es-x/no-object-groupby"],
  ["void Promise.withResolvers();", "es-x/no-promise-withresolvers"],
  ["void new Set().union(new Set());", "es-x/no-set-prototype-union"],
  ["void [].values().map(String);", "es-x/no-iterator-prototype-map"],
  ['void /(?<=a)b/.test("");', "es-x/no-regexp-lookbehind-assertions"],
  ["void document.body.checkVisibility();", "no-restricted-properties"],
  ['document.fonts.addEventListener("loadingdone", alert);', "safari/strings"],
  ['void matchMedia("(width < 9px)");', "safari/strings"],
  ["void new MediaQuery(`height >= ${9}px`);", "safari/strings"],
  ['void matchMedia("(max-width: 9px)");', undefined],
  ["void [AbortSignal.timeout(1)].toSorted().at(0);", undefined],
])("the script `%s` breaks the rule %s", SLOW, async (code, rule) => {
  const files = { "a.ts": code, "A.svelte": `<script lang="ts">${code}</script>` };
  for (const [name, text] of Object.entries(files)) {
    const [{ messages }] = await eslint.lintText(text, { filePath: `src/ui/${name}` });
    const broken = messages.map(({ ruleId }) => ruleId);
    expect(broken).toEqual(rule ? expect.arrayContaining([rule]) : []);
  }
});

test.each([
  ["a { color: color-mix(in srgb, red, blue) }", "plugin/use-baseline"],
  ["a { height: 2lh }", "plugin/use-baseline"],
  ["a:popover-open { color: red }", "plugin/use-baseline"],
  ["a { animation-timeline: scroll() }", "plugin/use-baseline"],
  ["a { color: rgb(from red r g b) }", "plugin/no-unsupported-browser-features"],
  ['a::after { content: "a" / "" }', "declaration-property-value-disallowed-list"],
  ['a::after { content: attr(title) / "b" }', "declaration-property-value-disallowed-list"],
  ['a::after { content: "a / b" "/" }', undefined],
  ["a { align-items: safe center }", "declaration-property-value-disallowed-list"],
  ["a { &:has(b) { height: min(1dvh, 1cqh) } }", undefined],
  ["@supports (height: 2lh) { a { height: 2lh } }", undefined],
])("the style `%s` breaks the rule %s", SLOW, async (css, rule) => {
  const files = { "a.css": css, "A.svelte": `<style>${css}</style>` };
  for (const [name, code] of Object.entries(files)) {
    const { results } = await stylelint.lint({ code, codeFilename: `src/ui/${name}` });
    const broken = results[0].warnings.map((warning) => warning.rule);
    expect(broken).toEqual(rule ? expect.arrayContaining([rule]) : []);
  }
});

test.each(["let a;", "void (() => {});", "alert(1,);", "try {} catch {}", "[].forEach(alert);"])(
  "the notice for old browsers may not use `%s`",
  SLOW,
  async (code) => {
    const [{ messages }] = await eslint.lintText(code, { filePath: "public/old-browser.js" });
    expect(messages.map(({ ruleId }) => ruleId)).toContainEqual(expect.stringMatching(/^es-x/));
  },
);

test("the build rewrites what the lints leave to it", SLOW, async () => {
  const files = {
    "sample.js": `import "sample.css"; window.A = class { static { alert(1); } };`,
    "sample.css": "a { user-select: none; & b { @media (width >= 9px) { color: red } } }",
  };
  const { output } = await build({
    logLevel: "silent",
    plugins: [
      { name: "samples", resolveId: (id) => (id in files ? id : null), load: (id) => files[id] },
    ],
    build: { write: false, rolldownOptions: { input: "sample.js" } },
  });
  const [script, styles] = output;
  expect(script.code).toContain("alert(1)");
  expect(script.code).not.toMatch(/static\s*\{/);
  expect(styles.source).toContain("@media (min-width:9px){a b{color:red}}");
  expect(styles.source).toContain("-webkit-user-select");
});
