/**
 * The service worker for play without a connection. It keeps one whole release: installing it
 * fetches the files that are not yet kept, and activating it changes over to them all at once.
 */

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { FILES_CACHE, FILES_CHANNEL, type Command, type News } from "./messages";

declare const RELEASE_FILES: { url: string; revision: string | null; bytes: number }[];
// The page and its workers share one type check, which knows only the window's globals.
declare const self: {
  addEventListener(type: string, listener: (event: never) => void): void;
  importScripts(address: string): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

/** As in the server's static.py: any other address without a file's ending is a screen. */
const NOT_SCREENS = [/^\/(api|assets)\//, /^\/(healthz|metrics)\b/, /^[^?]*\.\w+(\?|$)/];

self.importScripts("/push.js");

const channel = new BroadcastChannel(FILES_CHANNEL);
const tell = (news: News) => channel.postMessage(news);
const total = RELEASE_FILES.reduce((sum, { bytes }) => sum + bytes, 0);
let kept = 0;
let cancelled = false;

const files = new PrecacheController({
  cacheName: FILES_CACHE,
  plugins: [
    {
      async requestWillFetch({ request, event }) {
        if (cancelled && event.type === "install") throw new Error("It was turned off.");
        return request;
      },
      // Workbox would otherwise put back each file that is fetched after they were removed.
      cacheWillUpdate: async ({ response }) => (cancelled || !response.ok ? null : response),
      async handlerDidError({ error, event }) {
        if (event.type === "install" && error.name === "QuotaExceededError") tell({ noRoom: true });
        return undefined;
      },
      async handlerDidRespond({ request, response, event }) {
        if (event.type !== "install" || !response) return;
        const { pathname } = new URL(request.url);
        kept += RELEASE_FILES.find(({ url }) => url === pathname)!.bytes;
        tell({ progress: kept / total });
      },
    },
  ],
});
files.addToCacheList(RELEASE_FILES);

self.addEventListener("install", (event) => files.install(event));
self.addEventListener("activate", (event) => {
  void files.activate(event);
  void self.clients.claim();
});
self.addEventListener("message", ({ data }: MessageEvent<Command>) => {
  if (data === "take over") void self.skipWaiting();
  else cancelled = true;
});

const page = files.createHandlerBoundToURL("/index.html");
registerRoute(new NavigationRoute(page, { denylist: NOT_SCREENS }));
registerRoute(new PrecacheRoute(files, { directoryIndex: "", cleanURLs: false }));
