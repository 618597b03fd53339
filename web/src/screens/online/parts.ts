/** All that online play draws, as one download. */

export { default as Lobby } from "./lobby/Lobby.svelte";
export { default as Overlays } from "./Overlays.svelte";
export { default as OnlineTable } from "./table/OnlineTable.svelte";
