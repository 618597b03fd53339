/** Long enough for a phone to ask whether to save it. */
const KEPT = 10 * 60_000;

/** Hands a file to the browser to save. */
export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT);
}
