import { socket } from "./socket.svelte";
import type { ApiError, Outgoing } from "./transport";

/** One message, or anything else that rejects as `socket.ask` does. */
export type Request = Outgoing | (() => Promise<void>);

/** What a button has asked of the server: whether it is on its way, and why it failed. */
export class Attempt {
  busy = $state(false);
  failure = $state.raw<ApiError | null>(null);

  /** True once it has been carried out. */
  async make(request: Request): Promise<boolean> {
    this.busy = true;
    this.failure = null;
    try {
      await (typeof request === "function" ? request() : socket.ask(request));
      return true;
    } catch (error) {
      this.failure = error as ApiError;
      return false;
    } finally {
      this.busy = false;
    }
  }
}
