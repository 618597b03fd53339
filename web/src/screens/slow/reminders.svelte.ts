/** Word of a turn in a slow game, for a player who is not on the title screen to see it listed. */

import { untrack } from "svelte";
import { inbox } from "../../player/inbox.svelte";
import { notices } from "../../player/notices.svelte";
import { Stored } from "../../player/stored";
import { router } from "../../ui/router.svelte";
import { online } from "../online/table/game.svelte";
import { quincy } from "../quincy/game.svelte";
import { namesIn } from "./words";

const VISITED = new Stored("tab", "cribbage.visited");

export function remindOfTurns(): void {
  // A reload goes back to Quincy's table. A new visit does not, if a person is waiting.
  let justCame = !VISITED.get();
  VISITED.set("yes");
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (justCame = false), { once: true, capture: true });

  let told: string[] = [];
  $effect.root(() => {
    $effect(() => {
      const { turns, challenges } = inbox;
      untrack(() => {
        const fresh = turns.find(({ id }) => !told.includes(id));
        told = turns.map(({ id }) => id);
        if (router.path !== "/" || !quincy.seated || online.game) return;
        if (justCame && (fresh || challenges.length)) quincy.goToTitle();
        else if (fresh)
          notices.warn(`It is your turn with ${namesIn(fresh)}. Menu takes you there.`);
      });
    });
  });
}
