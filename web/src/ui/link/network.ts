const PRIVATE = /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|\.(local|lan)$/;

/** Whether an address can be reached only from the network that it is on. */
export function isAtHome(url: string): boolean {
  return PRIVATE.test(new URL(url).hostname);
}
