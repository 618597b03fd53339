import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

async function isRefused(path, code) {
  const text = path.endsWith(".svelte") ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${path}` });
  return messages.some(({ ruleId }) => ruleId === "no-restricted-syntax");
}

test.each([
  ["table/a.ts", 'import "../screens/title/entries";', true],
  ["table/cards/A.svelte", 'import Menu from "../../dialogs/Menu.svelte";', true],
  ["ui/A.svelte", 'void import("../table/Table.svelte");', true],
  ["ui/a.ts", "void import(`../screens/${name}.svelte`);", true],
  ["api/a.ts", 'export * from "../player/seals";', true],
  ["screens/a.ts", 'import type { Load } from "../app/routes";', true],
  ["table/a.ts", 'import { socket } from "../api/socket.svelte";', true],
  ["table/A.svelte", 'import { request } from "../api/http";', true],
  ["table/a.ts", 'void fetch("/");', true],
  ["unlisted/a.ts", "", true],
  ["table/a.ts", 'import type { Transport } from "../api/transport";', false],
  ["screens/A.svelte", 'import Table from "../table/Table.svelte";', false],
  ["app/a.ts", 'void import("../screens/fair/FairDeal.svelte");', false],
])("in %s, `%s` is refused: %s", { timeout: 60_000 }, async (path, code, refused) => {
  expect(await isRefused(path, code)).toBe(refused);
});
