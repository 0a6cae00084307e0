// Laying a tile: it follows the mouse over the open cells, settles in one, turns there, and is then placed.

import { play } from "/static/table/api.js";
import { boxRound, placeOf, show } from "./camera.js";
import { all, isByKey, offer, one } from "./offering.js";

const EDGES = 6;
let chosen = null; // The name of a cell.
let turn = 0; // It counts on past a full circle, so that the tile never spins back.
let question = null;

const berthAt = (cell) => one(`[data-berth="${cell}"]`);
const rotation = () => ((turn % EDGES) + EDGES) % EDGES;
const fits = (berth) => berth.dataset.rotations.split(" ").includes(String(rotation()));

function preview(berth, turns) {
  const tile = one(".preview");
  tile.toggleAttribute("hidden", !berth);
  tile.classList.toggle("settled", chosen !== null);
  if (!berth) return;
  tile.setAttribute("transform", berth.getAttribute("transform"));
  tile.style.setProperty("--turn", turns);
}

function draw() {
  preview(berthAt(chosen), turn);
  for (const berth of all("[data-berth]")) offer(berth, chosen === null);
  for (const button of all("button[data-placing]")) {
    button.hidden = chosen === null;
    offer(button, chosen !== null);
  }
  one("[data-bearing]").textContent = chosen ? `At ${chosen}, turned ${rotation() * 60} degrees.` : "";
}

export function frameBerths() {
  if (chosen) show(boxRound([placeOf(berthAt(chosen))], 150), true);
  else show(boxRound(all("[data-berth]").map(placeOf), 90));
}

function choose(berth) {
  chosen = berth?.dataset.berth ?? null;
  if (berth) turn = Number(berth.dataset.best);
  draw();
  frameBerths();
}

export function tryAt(cell, turns) {
  choose(berthAt(cell));
  turn = turns;
  draw();
}

function turnBy(step) {
  do turn += step;
  while (!fits(berthAt(chosen)));
  draw();
}

const VERBS = { left: () => turnBy(-1), right: () => turnBy(1), lay: () => play(`place ${chosen} ${rotation()}`) };

// After each frame. Says whether a tile is being placed.
export function resumePlacing(prompt) {
  if (prompt !== question) chosen = null;
  question = prompt;
  if (!one(".preview")) return false;
  draw();
  return true;
}

// Says whether the click was for the tile.
export function clickWhilePlacing(click) {
  const berth = click.target.closest("[data-berth]");
  if (berth) {
    choose(berth);
    if (isByKey(click)) one("button[data-placing=lay]").focus();
    return true;
  }
  const verb = click.target.closest("[data-placing]")?.dataset.placing;
  if (verb && chosen) VERBS[verb]();
  return Boolean(verb);
}

for (const type of ["pointerover", "focusin"]) {
  addEventListener(type, ({ target, pointerType }) => {
    if (chosen || pointerType === "touch" || !one(".preview")) return;
    const berth = target.closest?.("[data-berth]");
    preview(berth, berth?.dataset.best);
  });
}

addEventListener(
  "keydown",
  (event) => {
    if (!chosen || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
    if (event.key.toLowerCase() === "r") turnBy(event.shiftKey ? -1 : 1);
    if (event.key !== "Escape" || document.querySelector(":popover-open")) return;
    event.preventDefault();
    const berth = berthAt(chosen);
    choose(null);
    berth.focus();
  },
  true,
);
