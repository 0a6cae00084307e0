// Saying that it is your turn, in the tab's title and by a notification, and counting down the clock.

import { onFrame, say } from "./api.js";
import { stage, table } from "./screen.js";

const title = document.title;
let wasYours = false;
let clockError = 0;

export function setServerTime(seconds) {
  clockError = seconds - Date.now() / 1000;
}

const tick = () => stage.querySelectorAll("[data-deadline]").forEach(countDown);

// A deadline allows for moves that are still being shown, and the clock stands at its full time until they are.
function countDown(clock) {
  const { deadline, most } = clock.dataset;
  const left = Math.min(most || Infinity, Math.max(0, Math.ceil(deadline - Date.now() / 1000 - clockError)));
  const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.classList.toggle("short", left <= 10);
  clock.textContent = left >= 7200 ? `${Math.floor(left / 3600)} h` : minutes;
}

async function notify() {
  const options = { body: title, tag: stage.dataset.table, icon: "/static/icon.svg" };
  try {
    new Notification("Your turn", options).onclick = () => window.focus();
  } catch {
    // Phones show notifications through a service worker only.
    const worker = await navigator.serviceWorker.register("/static/table/notifier.js");
    await worker.showNotification("Your turn", { ...options, data: location.href });
  }
}

export async function askToNotify() {
  if (!window.Notification || !isSecureContext) return say("This browser gives notifications over HTTPS only.");
  const allowed = (await Notification.requestPermission()) === "granted";
  say(allowed ? "You will be told when it is your turn." : "Your browser has notifications switched off for this site.");
}

onFrame(() => {
  const yours = "yours" in table().dataset;
  document.title = yours ? `Your turn · ${title}` : title;
  if (yours && !wasYours && !document.hasFocus() && window.Notification?.permission === "granted") notify();
  wasYours = yours;
  tick();
});
setInterval(tick, 500);
