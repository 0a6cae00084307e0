// The switches for notifications and sounds, in a table's menu and in the lobby.

import { onLookingChange } from "./looking.js";
import { notificationState, renewNotifications, toggleNotifications } from "./notifications.js";
import { soundsAreOn, toggleSounds } from "./sounds.js";

let busy = false;

/** The server draws the switches with no state, so this follows every frame. */
function showSwitches() {
  document.querySelector("[data-sounds]")?.setAttribute("aria-checked", String(soundsAreOn()));
  const button = document.querySelector("[data-notify]");
  const words = document.getElementById("notify-note");
  if (!button || !words) return;
  const { on, note } = notificationState();
  button.setAttribute("aria-checked", String(on));
  button.setAttribute("aria-busy", String(busy));
  words.textContent = note;
}

async function pressNotifications() {
  if (busy) return;
  busy = true;
  showSwitches();
  try {
    await toggleNotifications();
  } finally {
    busy = false;
    showSwitches();
  }
}

async function refresh() {
  showSwitches();
  if (!busy) await renewNotifications();
  showSwitches();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-notify]")) pressNotifications();
  if (target.closest("[data-sounds]")) {
    toggleSounds();
    showSwitches();
  }
});

document.addEventListener("parlour:frame", showSwitches);
// The choice may have been changed in another tab, or the permission in the browser's settings.
onLookingChange(refresh);
refresh();
