// The service worker while "Play without a connection" is off. It keeps only the offline page, so
// the game is never out of date, and taking over cannot disturb a game in play.

self.importScripts("/push.js");

const CACHE = `offline${location.search}`;
const PAGE = "/offline.html";
const FILES = [PAGE, "/offline.css", "/offline.js", "/favicon.svg"];
const PATIENCE = 10_000;

self.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/") || pathname === "/healthz") return;
  if (request.mode === "navigate") event.respondWith(open(request));
  else if (FILES.includes(pathname)) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  }
});

async function takeOver() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith("offline") && name !== CACHE,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function kept(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

// A proxy answers 502 or the like for a server that it cannot reach.
async function open(request) {
  const answer = fetch(request).catch(() => null);
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  const response = await Promise.race([answer, tooLate]);
  if (response && response.status < 500) return response;
  return (await kept(PAGE)) ?? (await answer) ?? Response.error();
}
