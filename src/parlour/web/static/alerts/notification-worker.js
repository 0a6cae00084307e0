// The service worker: it shows notifications, and goes to the table when one is tapped. It caches nothing.

/** @typedef {{ title: string, body: string, table: string }} Message */

/**
 * A table has one notification at a time. Without `renotify`, one that replaces another would be silent.
 * @param {Message} message
 */
function show({ title, body, table }) {
  const pictures = { icon: "/static/app/icon-192.png", badge: "/static/app/badge.png" };
  const options = { body, tag: table, renotify: true, ...pictures };
  return registration.showNotification(title, options);
}

/** @param {string} table */
async function goTo(table) {
  const path = `/t/${table}`;
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => new URL(page.url).pathname === path);
  await (open ? open.focus() : clients.openWindow(path));
}

/**
 * A browser may replace a subscription while no page is open.
 * @param {PushSubscriptionChangeEvent} change
 */
async function renew({ oldSubscription, newSubscription }) {
  const subscription =
    newSubscription ??
    (oldSubscription && (await registration.pushManager.subscribe(oldSubscription.options)));
  if (!subscription) return;
  const headers = { "Content-Type": "application/json" };
  await fetch("/push/subscribe", { method: "POST", headers, body: JSON.stringify(subscription) });
}

addEventListener("install", () => skipWaiting());
addEventListener("push", (event) => event.data && event.waitUntil(show(event.data.json())));
addEventListener("message", (event) => event.waitUntil(show(event.data)));
addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.tag));
});
