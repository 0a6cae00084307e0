// Cards seen away from the catalogue: enlarged, beside the pointer, or in a sample hand.

import { showCounts } from "./binder.js";
import { ask, attempt, parsed } from "./server.js";

const closer = document.getElementById("closer");
const peek = document.getElementById("peek");
const hand = document.querySelector("#hand .spread");
const drawButton = document.querySelector("[data-do=draw]");
const faces = new Map();

async function faceOf(name) {
  if (!faces.has(name)) faces.set(name, await ask("faces", { cards: { [name]: 1 } }));
  return parsed(faces.get(name));
}

export async function enlarge(name) {
  closer.querySelector("ul").replaceChildren(...(await faceOf(name)));
  closer.querySelector("h2").textContent = closer.querySelector("[data-card]").dataset.card = name;
  showCounts();
  closer.showPopover();
  closer.querySelector("[data-step='1']").focus();
}

export async function deal() {
  hand.replaceChildren(...parsed(await ask("hand")));
  drawButton.disabled = !hand.querySelector("[hidden]");
}

export function draw() {
  const next = hand.querySelector(":scope > [hidden]");
  next.hidden = false;
  next.scrollIntoView({ block: "nearest" });
  drawButton.disabled = !next.nextElementSibling;
}

export function watchThePointer(side) {
  let pointedAt;
  const point = async (name) => {
    if (name === pointedAt) return;
    pointedAt = name;
    const face = name ? await faceOf(name).catch(() => []) : [];
    if (name === pointedAt) peek.replaceChildren(...face);
  };
  side.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType === "mouse") point(target.closest("[data-card]")?.dataset.card);
  });
  side.addEventListener("pointerleave", () => point(undefined));
}

document.getElementById("hand").addEventListener("toggle", (event) => event.newState === "open" && attempt(deal));
