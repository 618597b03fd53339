/** Notices that the server has a newer release than this page. */

import { TIMEOUT } from "../api/http";
import { socket } from "../api/socket.svelte";
import { offline } from "../device/offline.svelte";

/** A release is known by its main script, which is named after its content. */
function releaseOf(page: Document): string | null {
  return page.querySelector("script[type=module][src]")?.getAttribute("src") ?? null;
}

const RUNNING = releaseOf(document);

function keepOfflinePage(): void {
  // Its address changes with the release, which makes the browser install it afresh.
  navigator.serviceWorker
    ?.register(`/worker.js?release=${encodeURIComponent(RUNNING ?? "")}`)
    .catch(() => {
      // The game needs no worker: only the offline page is lost.
    });
}

class Release {
  outdated = $state(false);

  watch(): void {
    // A new release means a restarted server, and so a reconnect.
    let welcomes = 0;
    socket.listen(({ type }) => type === "welcome" && welcomes++ && this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    // A screen that loads late may belong to a release that the server no longer has.
    addEventListener("vite:preloadError", async () => (await this.#check()) && location.reload());
    // With play on the device, a release changes when its service worker does.
    navigator.serviceWorker?.addEventListener("controllerchange", () => this.#check());
    $effect.root(() => {
      $effect(() => void (offline.on || keepOfflinePage()));
    });
  }

  async #check(): Promise<boolean> {
    try {
      const response = await fetch("/index.html", {
        cache: "no-cache",
        signal: AbortSignal.timeout(TIMEOUT),
      });
      const page = await response.text();
      if (response.ok && RUNNING && page.includes("/assets/")) {
        this.outdated = !page.includes(RUNNING);
      }
    } catch {
      // Out of reach. The next reconnect looks again.
    }
    return this.outdated;
  }
}

export const release = new Release();
