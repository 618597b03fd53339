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

/** Over plain HTTP there is no clipboard, so it gives the address to be copied by hand. */
export async function copyAddress(): Promise<string> {
  try {
    await navigator.clipboard.writeText(location.href);
    return "Link copied.";
  } catch {
    return location.href;
  }
}

export async function shareLink(field: HTMLInputElement, text: string): Promise<string> {
  try {
    await navigator.share({ text, url: field.value });
    return "";
  } catch (error) {
    return (error as Error).name === "AbortError" ? "" : copyLink(field);
  }
}
