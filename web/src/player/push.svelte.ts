/** Notifications on this device. */

/* eslint-disable compat/compat -- they are offered only where they work */

import { request, type ApiError } from "../api/http";
import type { PushKey } from "../api/protocol";
import { socket } from "../api/socket.svelte";
import { Stored } from "./stored";

/** "on" or "off". There is none until the player has been asked. */
const CHOICE = new Stored("browser", "cribbage.notifications");
const BLOCKED =
  "This browser is set not to show them. Its own settings can allow them for this site.";
const FAILED = "This browser could not turn them on.";

class Push {
  readonly possible = "PushManager" in window && "Notification" in window && isSecureContext;
  #choice = $state(CHOICE.get());
  busy = $state(false);
  trouble = $state("");

  constructor() {
    // A browser changes its address at will, and the guest may be another by now.
    socket.listen(({ type }) => type === "welcome" && this.#renew());
    navigator.serviceWorker?.addEventListener("controllerchange", () => this.#renew());
  }

  get on(): boolean {
    return this.#choice === "on" && this.possible && Notification.permission === "granted";
  }

  get worthAsking(): boolean {
    return !this.#choice && this.possible && Notification.permission !== "denied";
  }

  /** Call it from a tap, as a browser asks the player only then. */
  async turnOn(): Promise<void> {
    [this.busy, this.trouble] = [true, ""];
    try {
      if ((await Notification.requestPermission()) !== "granted") this.trouble = BLOCKED;
      else {
        await this.#subscribe();
        CHOICE.set((this.#choice = "on"));
      }
    } catch (error) {
      this.trouble = error instanceof DOMException ? FAILED : (error as ApiError).message;
    }
    this.busy = false;
  }

  async turnOff(): Promise<void> {
    const was = this.on;
    CHOICE.set((this.#choice = "off"));
    this.trouble = "";
    if (!was) return;
    // Either is enough: the server drops an address that has died.
    const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
    await Promise.allSettled([subscription?.unsubscribe(), request("DELETE", "/push")]);
  }

  /** Takes away any notification of something that is now on screen. */
  async dismiss(tag: string): Promise<void> {
    if (!this.on) return;
    const shown = await (await navigator.serviceWorker.ready).getNotifications({ tag });
    for (const each of shown) each.close();
  }

  #renew(): void {
    if (this.on && socket.status === "open") this.#subscribe().catch(() => null);
  }

  async #subscribe(): Promise<void> {
    const { key } = await request<PushKey>("POST", "/push/key");
    const { pushManager } = await navigator.serviceWorker.ready;
    const subscribe = () =>
      pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    const subscription = await subscribe().catch(async (error: DOMException) => {
      // It was made with another key, as when the host has started a new database.
      if (error.name !== "InvalidStateError") throw error;
      await (await pushManager.getSubscription())?.unsubscribe();
      return subscribe();
    });
    const { endpoint, keys } = subscription.toJSON();
    await request("PUT", "/push", { endpoint, p256dh: keys!.p256dh, auth: keys!.auth });
  }
}

export const push = new Push();
