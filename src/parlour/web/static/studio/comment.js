// Shows the card that a comment is about.

import { applyAllVars } from "../vars.js";

const choice = /** @type {HTMLSelectElement} */ (document.querySelector("[data-piece]"));
const frame = /** @type {HTMLElement} */ (document.getElementById("piece"));

async function showPiece() {
  const about = choice.value;
  frame.hidden = true;
  if (!about) return;
  const response = await fetch(`${choice.dataset.piece}?${new URLSearchParams({ about })}`).catch(() => null);
  const piece = response?.ok ? await response.json() : null;
  if (!piece || about !== choice.value) return;
  frame.innerHTML = piece.html;
  frame.style.setProperty("--wide", piece.size[0]);
  frame.style.setProperty("--high", piece.size[1]);
  applyAllVars(frame);
  frame.hidden = false;
}

choice.addEventListener("change", showPiece);
showPiece();
