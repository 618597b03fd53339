import { socket } from "./socket.svelte";
import type { ApiError, Outgoing } from "./transport";

/** What a button has asked of the server: whether it is on its way, and why it failed. */
export class Attempt {
  busy = $state(false);
  failure = $state.raw<ApiError | null>(null);

  /** True once it has been carried out. */
  async make(message: Outgoing): Promise<boolean> {
    this.busy = true;
    this.failure = null;
    try {
      await socket.ask(message);
      return true;
    } catch (error) {
      this.failure = error as ApiError;
      return false;
    } finally {
      this.busy = false;
    }
  }
}
