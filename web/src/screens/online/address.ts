/** The lobby, and the table once the player is seated. */
export const ONLINE = "/lobby";
