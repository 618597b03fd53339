/** What the title screen and the menu offer, in order. */

import type { MenuEntry } from "../../dialogs/Menu.svelte";
import { me } from "../../player/guest.svelte";
import { inbox } from "../../player/inbox.svelte";
import { dialogs } from "../../ui/dialog/open.svelte";
import { installer } from "../../ui/install.svelte";
import { router } from "../../ui/router.svelte";
import { ONLINE } from "../online/address";
import { seeking } from "../online/lobby/seeking.svelte";
import { online } from "../online/table/game.svelte";
import { quincy } from "../quincy/game.svelte";

export interface Entry extends MenuEntry {
  /** "play" is a large button beside Play, and "title" a small one. The rest are menus. */
  places: ("play" | "title" | "learn" | "more" | "menu")[];
  /** Hides it while false. */
  when?: () => boolean;
  /** It is offered during an online game too. */
  inPlace?: true;
}

const atQuincysTable = () => quincy.seated && router.path === "/";

const ENTRIES: Entry[] = [
  { label: "Play Online", places: ["play"], run: () => router.go(ONLINE) },
  { label: "Learn", icon: "rules", places: ["title"], run: () => dialogs.open("learn") },
  { label: "More", icon: "menu", places: ["title"], run: () => dialogs.open("more") },
  {
    label: "Your turn",
    icon: "play",
    places: ["menu"],
    run: () => router.go(`/slow/${inbox.turns[0].id}`),
    when: () => !!inbox.turns.length && !router.path.startsWith("/slow/"),
  },
  {
    label: "Club night",
    icon: "flag",
    places: ["menu"],
    run: () => router.go(`/club/${online.details!.club}`),
    when: () => online.underWay && !!online.details?.club && !online.atClub,
    inPlace: true,
  },
  {
    label: "Stop looking",
    icon: "close",
    places: ["menu"],
    run: () => seeking.turn(false),
    when: () => seeking.on && router.path !== ONLINE,
  },
  {
    label: "New game",
    icon: "restart",
    places: ["menu"],
    run: () => quincy.restart(),
    when: atQuincysTable,
  },
  {
    label: "Settings",
    icon: "settings",
    places: ["more", "menu"],
    run: () => dialogs.open("settings"),
    inPlace: true,
  },
  {
    label: "Statistics",
    icon: "statistics",
    places: ["more", "menu"],
    run: () => dialogs.open("statistics"),
    inPlace: true,
  },
  { label: "Lessons", icon: "hint", places: ["learn"], run: () => router.go("/learn") },
  {
    label: "Rules",
    icon: "rules",
    places: ["learn", "more", "menu"],
    run: () => dialogs.open("rules"),
    inPlace: true,
  },
  {
    label: "Practice",
    icon: "cards",
    places: ["learn", "more", "menu"],
    run: () => router.go("/practice"),
  },
  {
    label: "Calculator",
    icon: "calculator",
    places: ["learn", "more", "menu"],
    run: () => router.go("/calculator"),
  },
  { label: "Analysis board", icon: "scales", places: ["learn"], run: () => router.go("/analysis") },
  { label: "Past games", icon: "clock", places: ["more", "menu"], run: () => router.go("/games") },
  { label: "Friends", icon: "friends", places: ["more"], run: () => router.go("/friends") },
  {
    label: "Clubs",
    icon: "flag",
    places: ["more", "menu"],
    run: () => router.go("/clubs"),
    when: () => !!inbox.contents.clubs.length,
  },
  {
    label: "Ratings",
    icon: "statistics",
    places: ["more"],
    run: () => router.go("/ratings"),
    when: () => !!inbox.changes,
  },
  { label: "Fair deal", icon: "scales", places: ["more", "menu"], run: () => router.go("/fair") },
  { label: "Your data", icon: "folder", places: ["more", "menu"], run: () => router.go("/data") },
  {
    label: "Install",
    icon: "install",
    places: ["more", "menu"],
    run: () => installer.install(),
    when: () => installer.offered,
    inPlace: true,
  },
  {
    label: "Install",
    icon: "install",
    places: ["more", "menu"],
    run: () => router.go("/home-screen"),
    when: () => installer.apple === "browser",
  },
  {
    label: "Bring my games",
    places: ["title"],
    run: () => router.go("/home-screen"),
    // Someone who has settled in has Your data for it.
    when: () => installer.apple === "app" && !me.guest?.named && !me.settings.tips_seen.length,
  },
  {
    label: "Title screen",
    icon: "home",
    places: ["menu"],
    run: () => quincy.goToTitle(),
    when: atQuincysTable,
  },
];

export function entriesFor(place: Entry["places"][number]): Entry[] {
  const open = ENTRIES.filter((entry) => entry.inPlace || !online.underWay);
  return open.filter((entry) => entry.places.includes(place) && (entry.when?.() ?? true));
}
