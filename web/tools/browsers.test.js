import { ESLint } from "eslint";
import stylelint from "stylelint";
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
