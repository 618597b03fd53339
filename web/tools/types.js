// Writes src/api/protocol.ts from the server's models. With --check, fails if it has drifted.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { format, resolveConfig } from "prettier";

const target = new URL("../src/api/protocol.ts", import.meta.url);
// A reference with a description of its own would come out as a second copy of the type.
const bare = (_, value) => (value?.$ref ? { $ref: value.$ref } : value);
const schema = JSON.parse(
  execFileSync("python", ["-m", "cribbage.server.protocol", "--version=2"]),
  bare,
);
const types = await compile(schema, "Protocol", {
  bannerComment: "// Generated from cribbage.server.protocol by `npm run types`. Do not edit.",
  additionalProperties: false,
  maxItems: 2,
  format: false,
});
const plain = types
  .replace(/^ \* @m(in|ax)Items.*\n/gm, "")
  .replace(/\/\*\*\n( \*\s*\n)* \*\/\n/g, "");
const { variants, best_of, match_points } = schema["x-choices"];
const constants = `
/** Each game to its usual target, and then to the shorter one if it has one. */
export const VARIANTS: readonly Variant[] = ${JSON.stringify(variants)};
/** For screens that have no game of their own to ask. */
export const USUAL_GAME = VARIANTS[0];
export const BEST_OF = ${JSON.stringify(best_of)};
export const MATCH_POINTS = { least: ${match_points[0]}, most: ${match_points.at(-1)} };`;
const text = await format(plain + constants, {
  ...(await resolveConfig(target)),
  parser: "typescript",
});

if (!process.argv.includes("--check")) {
  writeFileSync(target, text);
} else if (readFileSync(target, "utf8").replaceAll("\r\n", "\n") !== text) {
  console.error("protocol.ts has drifted from the server's models: run `npm run types`.");
  process.exit(1);
}
