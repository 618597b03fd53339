import { socket } from "../api/socket.svelte";
import { notices } from "./notices.svelte";

/** Mutes or blocks a guest, or stops doing so. */
export function muteOrBlock(type: "mute" | "block", guest: string, on: boolean): void {
  if (!socket.send({ type, guest, on })) notices.warn("That must wait until you are reconnected.");
}
