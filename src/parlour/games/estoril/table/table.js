// Changing one's mind while placing: picking another tile backs out of the move, and begins it again.

import { onFrame, play } from "/static/table/api.js";
import "./loupe.js";

let wanted = "";

document.addEventListener("click", ({ target }) => {
  const tile = target.closest("[data-instead]");
  const back = document.querySelector("#table [data-do=back]");
  if (!tile || !back) return;
  wanted = tile.dataset.instead;
  back.click();
});

onFrame(() => {
  const action = wanted;
  const offered = [...document.querySelectorAll(".hand [data-legal]")].map((tile) => tile.dataset.act);
  if (!document.querySelector("[data-instead]")) wanted = "";
  if (offered.includes(action)) setTimeout(() => play(action));
  // A tile that was picked by keyboard hands the focus on to the spaces.
  if (document.activeElement.matches("[data-instead][aria-pressed=true]:focus-visible")) {
    document.querySelector(".sites [data-legal]")?.focus({ preventScroll: true });
  }
});
