/** Passing a link on. Each gives a sentence on how it went, if one is needed. */

export async function copyLink(field: HTMLInputElement): Promise<string> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has no clipboard API, but the old command still works there.
    field.focus();
    field.select();
    copied = document.execCommand("copy");
  }
  return copied ? "Copied. Now paste it into a message." : "Please copy the selected link.";
}

export async function shareLink(field: HTMLInputElement, text: string): Promise<string> {
  try {
    await navigator.share({ text, url: field.value });
    return "";
  } catch (error) {
    return (error as Error).name === "AbortError" ? "" : copyLink(field);
  }
}
