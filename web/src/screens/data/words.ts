/** What an import or an export did, in sentences. */

import type { ExportDone, Imported } from "../../api/protocol";

export function games(count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`;
}

const were = (count: number) => `${games(count)} ${count === 1 ? "was" : "were"}`;

export function importSaid({ games: all, new: added, repeated }: Imported): string {
  const had = all - added;
  return [
    added ? `${were(added)} added.` : "Nothing was added.",
    had ? `${were(had)} here already.` : "",
    repeated ? `${were(repeated)} repeated in the file, and passed over.` : "",
  ]
    .filter(Boolean)
    .join(" ");
}

export function exportSaid({ games: saved }: ExportDone, name: string): string {
  return saved ? `${were(saved)} exported. Look for ${name} among your downloads.` : "";
}

/** What the file lacks, or why there is none. */
export function exportTrouble({ games: saved, damaged }: ExportDone): string {
  if (!damaged)
    return saved ? "" : "You have no finished games yet, so there is nothing to export.";
  return `${were(damaged)} damaged, and could not be exported.${saved ? "" : " You have no others."}`;
}
