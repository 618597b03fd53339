// Shows the server's notifications. Both service workers import it.

self.addEventListener("push", (event) => {
  const { title, body, url, tag, badge } = event.data.json();
  // With the same tag, it takes the place of the last one about that game.
  const options = { body, tag, renotify: true, icon: "/icon-192.png", data: { url } };
  // eslint-disable-next-line compat/compat -- it is called only where it is there
  const counted = "setAppBadge" in navigator && navigator.setAppBadge(badge).catch(() => null);
  event.waitUntil(Promise.all([self.registration.showNotification(title, options), counted]));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data.url));
});

async function showPage(url) {
  const [page] = await self.clients.matchAll({ type: "window" });
  if (!page) return self.clients.openWindow(url);
  await page.focus().catch(() => null);
  return page.navigate(url);
}
