// Saying that it is your turn, in the tab's title, and counting down the clock.

import { onFrame } from "./api.js";
import { stage, table } from "./screen.js";

const title = document.title;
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

onFrame(() => {
  const yours = "yours" in table().dataset;
  document.title = yours ? `Your turn · ${title}` : title;
  tick();
});
setInterval(tick, 500);
