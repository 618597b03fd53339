/** The import under way, or how the last one went. It goes on if the player leaves the screen. */

import { ApiError } from "../../api/http";
import type { ImportDone, Imported, ImportProgress } from "../../api/protocol";
import { stream } from "../../api/stream";
import { notices } from "../../player/notices.svelte";
import { Stored } from "../../player/stored";
import { router } from "../../ui/router.svelte";
import type { Stage } from "./Progress.svelte";
import { games, importSaid } from "./words";

const MOST_BYTES = 40_000_000;
const UNSURE = "Some of its games may have been added. Choose it again: none is added twice.";

/** The file's name, for as long as a reload would cut its import short. */
const underWay = new Stored("tab", "cribbage.importing");

class Importing {
  stage = $state.raw<Stage | null>(null);
  done = $state.raw<Imported | null>(null);
  trouble = $state("");

  constructor() {
    const name = underWay.get();
    if (name) this.trouble = `The import of ${name} was interrupted. ${UNSURE}`;
    underWay.set(null);
  }

  async bring(file: File): Promise<void> {
    [this.done, this.trouble] = [null, ""];
    let storing = false;
    const onSent = (share: number) => (this.stage = { words: `Sending ${file.name}…`, share });
    const onLine = ({ stage, games: count, share }: ImportProgress) => {
      storing = stage === "storing";
      this.stage = { words: `${storing ? "Adding" : "Checking"}: ${games(count)} so far`, share };
    };
    onSent(0);
    underWay.set(file.name);
    try {
      if (file.size > MOST_BYTES) throw new ApiError("malformed", "It is over 40 MB.");
      const last = await stream<ImportDone, ImportProgress>("/imports/stream", onLine, {
        file,
        onSent,
      });
      this.done = last.imported;
      underWay.set(null);
    } catch (error) {
      const { code, message } = error as ApiError;
      // A reload cuts the connection, and may let this run first.
      if (code !== "offline") underWay.set(null);
      const stopped = `The import of ${file.name} stopped`;
      if (code === "offline") this.trouble = `${stopped}, as the store is out of reach. ${UNSURE}`;
      else if (storing) this.trouble = `${stopped}. ${message} ${UNSURE}`;
      else this.trouble = `${file.name} was not imported. ${message}`;
    }
    this.stage = null;
    this.#tell();
  }

  /** Forgets how the last one went, once that has been seen. */
  dismiss(): void {
    [this.done, this.trouble] = [null, ""];
    if (!this.stage) underWay.set(null);
  }

  #tell(): void {
    const { done } = this;
    if (router.path !== "/data") notices.warn(done ? importSaid(done) : this.trouble);
    else if (done?.games === 1 && done.new) router.go(`/review/imported/${done.first}`);
  }
}

export const importing = new Importing();
