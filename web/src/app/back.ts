/** The Back button: it closes a dialog first, asks before a forfeit, and then leaves the screen. */

import { ONLINE } from "../screens/online/address";
import { online } from "../screens/online/table/game.svelte";
import { quincy } from "../screens/quincy/game.svelte";
import { router } from "../ui/router.svelte";

function topDialog(): Element | null {
  return document.activeElement?.closest("dialog[open]") ?? document.querySelector("dialog[open]");
}

/** From the first entry in its history Back would leave the site unheard, so this adds a second. */
export function catchBack(): void {
  if (!router.depth) router.stay();
}

function onBack(): void {
  const dialog = topDialog();
  if (dialog || (online.underWay && router.path === ONLINE)) {
    router.stay();
    if (dialog) dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
    else online.askToLeave();
  } else if (router.path === "/" && quincy.seated) {
    quincy.seated = false;
  } else if (!router.depth && router.address === location.pathname + location.search) {
    // This is the entry that `catchBack` copied, so there is a step still to take.
    if (router.path !== ONLINE) return history.back();
    quincy.seated = false;
    router.go("/", { replace: true });
  }
}

export function handleBack(): void {
  router.beforeStep = onBack;
  new MutationObserver(() => topDialog() && catchBack()).observe(document.body, {
    subtree: true,
    attributeFilter: ["open"],
  });
}
