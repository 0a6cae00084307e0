// Changing one's mind while placing: picking another tile backs out of the move, and begins it again.

import { onFrame, play, request } from "/static/table/api.js";
import "./aims.js";
import "./loupe.js";

let wanted = "";
let backedOutOf = null;

document.addEventListener("click", async ({ target }) => {
  const tile = target.closest("[data-instead]");
  if (!tile || !document.querySelector("#table [data-do=back]")) return;
  wanted = tile.dataset.instead;
  // On a slow link, more taps come before the answer. They only change which tile is wanted.
  const { prompt } = document.getElementById("table").dataset;
  if (prompt === backedOutOf) return;
  backedOutOf = prompt;
  if ((await request("back")) === undefined) backedOutOf = null;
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
