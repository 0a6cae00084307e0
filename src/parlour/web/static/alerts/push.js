// This browser's subscription to pushes, and the server's copy of it.

const PATIENCE_MS = 20_000;

/** Gives the service worker's registration once it is active. Until then it can neither subscribe nor notify. */
export async function activeWorker() {
  await navigator.serviceWorker.register("/notification-worker.js");
  return navigator.serviceWorker.ready;
}

/**
 * @param {string} path
 * @param {PushSubscription} [subscription]
 */
async function ask(path, subscription) {
  const headers = { "Content-Type": "application/json" };
  const post = subscription && { method: "POST", headers, body: JSON.stringify(subscription) };
  const response = await fetch(path, post).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (!response?.ok) throw new Error(reply?.detail ?? "The server did not answer.");
  return reply;
}

/**
 * @param {PushManager} pushManager
 * @param {string} key The server's, in base64url.
 */
async function subscriptionFor(pushManager, key) {
  const text = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(text, (character) => character.charCodeAt(0));
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (old && oldKey.join() === applicationServerKey.join()) return old;
  await old?.unsubscribe(); // The server has a new database, and so a new key.
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Makes sure that the server can push to this browser, or throws an error that tells a player why not. */
export async function subscribe() {
  const { key } = await ask("/push/key");
  if (!key) throw new Error("This server sends none to closed pages.");
  const subscribing = activeWorker().then(({ pushManager }) => subscriptionFor(pushManager, key));
  // A browser that is cut off from its push service may never answer.
  const givingUp = new Promise((done) => setTimeout(done, PATIENCE_MS));
  const subscription = await Promise.race([subscribing, givingUp]).catch(() => null);
  if (!subscription) throw new Error("Your browser could not reach a push service.");
  await ask("/push/subscribe", subscription);
}

/** Either half is enough to stop the pushes, so this fails only if both do. */
export async function unsubscribe() {
  const subscription = await (await activeWorker()).pushManager?.getSubscription();
  if (!subscription) return;
  const halves = [ask("/push/unsubscribe", subscription), subscription.unsubscribe()];
  await Promise.allSettled(halves);
  await Promise.any(halves);
}
