/** Saves what a route under /api/v1 gives, under the name that the server suggests. */
export function download(path: string): void {
  Object.assign(document.createElement("a"), { href: `/api/v1${path}`, download: "" }).click();
}
