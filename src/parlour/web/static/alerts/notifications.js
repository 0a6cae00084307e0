// Whether this browser shows notifications. Where the server cannot push them, an open page makes its own.

import { recall, remember } from "../memory.js";
import { isLooking } from "./looking.js";
import { activeWorker, subscribe, unsubscribe } from "./push.js";

const CHOICE = "notifications";

/** Why the server cannot push to this browser. It is empty while it can, or until that has been tried. */
let noPush = "";
let subscribed = false;
/** What went wrong with the last press of the switch. */
let failure = "";

/** Why there can be no notifications at all, if there cannot. */
function obstacle() {
  if (!isSecureContext) return "Browsers allow notifications only on HTTPS, and this site is on plain HTTP.";
  if (!("Notification" in window && "serviceWorker" in navigator)) {
    // Only Apple's browsers have `standalone`, which is true once the site is on the Home Screen.
    return "standalone" in navigator && !navigator.standalone
      ? "On an iPhone or iPad, choose Share and then Add to Home Screen. Open Parlour there, and turn this on."
      : "This browser has no notifications.";
  }
  return Notification.permission === "denied"
    ? "Notifications are blocked for this site. Allow them in your browser's or device's settings."
    : "";
}

const isOn = () => !obstacle() && Notification.permission === "granted" && recall(CHOICE) === "on";

export function notificationState() {
  const on = isOn();
  const whileOpen = on && noPush ? `Only while the table's page is open. ${noPush}` : "";
  return { on, note: obstacle() || failure || whileOpen };
}

/** Each page subscribes afresh, since the browser or the server may have lost the subscription. */
export async function renewNotifications() {
  subscribed &&= isOn();
  if (subscribed || !isOn()) return;
  try {
    await subscribe();
    [subscribed, noPush] = [isOn(), ""];
    if (!subscribed) await unsubscribe(); // The switch was turned off meanwhile.
  } catch (error) {
    noPush = /** @type {Error} */ (error).message;
  }
}

export async function toggleNotifications() {
  failure = "";
  if (obstacle()) return;
  if (isOn()) {
    await unsubscribe().then(
      () => remember(CHOICE, "off"),
      () => (failure = "They could not be turned off just now. Try again."),
    );
  } else if ((await Notification.requestPermission()) === "granted") {
    remember(CHOICE, "on");
  } else {
    failure = "Your browser did not get your permission. Try again, and choose Allow.";
  }
  await renewNotifications();
}

/**
 * Shows a notification for somebody who is not looking, unless the server will push one.
 * @param {{ title: string, body: string, table: string }} message
 */
export async function notifyUnlessPushed(message) {
  if (isOn() && noPush && !isLooking()) (await activeWorker()).active?.postMessage(message);
}

/**
 * Takes away a table's notification once it has been seen.
 * @param {string} table
 */
export async function clearNotification(table) {
  if (!isOn() || !isLooking()) return;
  const worker = await navigator.serviceWorker.getRegistration();
  for (const each of (await worker?.getNotifications({ tag: table })) ?? []) each.close();
}
