/** The export under way, or how the last one went. It goes on if the player leaves the screen. */

import type { ApiError } from "../../api/http";
import type { ExportDone, ExportPart } from "../../api/protocol";
import { stream } from "../../api/stream";
import { notices } from "../../player/notices.svelte";
import { download } from "../../ui/download";
import { router } from "../../ui/router.svelte";
import type { Stage } from "./Progress.svelte";
import { exportSaid, exportTrouble, games } from "./words";

const NAME = "cribbage-games.jsonl";

class Exporting {
  stage = $state.raw<Stage | null>(null);
  file = $state.raw<File | null>(null);
  said = $state("");
  trouble = $state("");

  async start(): Promise<void> {
    this.dismiss();
    this.stage = { words: "Gathering your games…", share: 0 };
    const parts: string[] = [];
    try {
      const done = await stream<ExportDone, ExportPart>("/export/stream", (part) => {
        parts.push(part.text);
        this.stage = { words: `Gathering: ${games(part.games)} so far`, share: part.share };
      });
      [this.said, this.trouble] = [exportSaid(done, NAME), exportTrouble(done)];
      if (done.games) download((this.file = new File(parts, NAME, { type: "application/jsonl" })));
    } catch (error) {
      this.trouble = `Nothing was exported. ${(error as ApiError).message}`;
    }
    this.stage = null;
    if (router.path !== "/data") notices.warn(`${this.said} ${this.trouble}`);
  }

  /** Forgets how the last one went, once that has been seen. */
  dismiss(): void {
    [this.file, this.said, this.trouble] = [null, "", ""];
  }
}

export const exporting = new Exporting();
