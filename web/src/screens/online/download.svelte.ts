/** The first load has online play's state, and none of its screens. */

import { TIMEOUT } from "../../api/http";

class Download {
  parts = $state.raw<typeof import("./parts") | null>(null);
  failed = $state(false);

  /** The table comes with the lobby, so that its clocks never wait for a download. */
  start(): void {
    if (this.parts) return;
    // A download cannot be given a time limit. If it does come, it is used after all.
    const timer = setTimeout(() => (this.failed = true), TIMEOUT);
    import("./parts")
      .then(
        (parts) => (this.parts = parts),
        () => (this.failed = true),
      )
      .finally(() => clearTimeout(timer));
  }
}

export const download = new Download();
