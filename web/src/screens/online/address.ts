/** The lobby, and the match once the player is seated. */
export const ONLINE = "/lobby";
