// Pointing at the map: at the place of a line of the log, and at the move that the coach suggests.

import { onFrame, onHint } from "/static/table/api.js";
import { boxRound, keepInSight } from "./camera.js";
import { tryAt } from "./placing.js";
import { takeTheHelm } from "./sailing.js";

const PLACE = /^(?:sail \w+|space|ship|fortress|token|conquer|cell|place) ([A-G]\d[a-e]?)/;

/** @type {{ tile: string, cell: string, turns: number } | null} */
let hintedTile = null;

/** @param {string} selector */
const onMap = (selector) =>
  /** @type {SVGGraphicsElement | null} */ (document.querySelector(`.star-map${selector}`));

/**
 * Where a space is drawn. For a cell, or a space whose tile has gone, it is the middle of the cell.
 * @param {string} place
 */
function pointOf(place) {
  const [cell, letter] = [place.slice(0, 2), place.slice(2)];
  const onScreen = onMap(` .laid[data-cell="${cell}"] [data-space="${letter}"]`)?.getScreenCTM();
  const onChart = onScreen && onMap("")?.getScreenCTM()?.inverse().multiply(onScreen);
  const [x, y] = onChart ? [onChart.e, onChart.f] : JSON.parse(onMap(" .grid")?.dataset.centres ?? "")[cell];
  return { x, y };
}

/**
 * @param {string} name
 * @param {Record<string, string>} attributes
 */
function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/**
 * Marks a place until the next frame, and brings it into sight.
 * @param {string} place
 */
function pointAt(place) {
  const point = pointOf(place);
  const pointer = shape("g", {
    class: "pointer",
    "data-place": place,
    transform: `translate(${point.x} ${point.y})`,
  });
  pointer.append(place.length > 2 ? shape("circle", { r: "38" }) : shape("use", { href: "#hexagon" }));
  onMap(" .pointer")?.remove();
  onMap("")?.append(pointer);
  keepInSight(boxRound([point], 130));
  return pointer;
}

/**
 * Shows a tile that has yet to be picked where it would lie, and remembers that for when it is.
 * @param {string} action
 * @param {string} placing
 */
function showTile(action, placing) {
  const [, cell, turns] = placing.split(" ");
  const face = document.querySelector(`[data-act="${CSS.escape(action)}"] .turned`)?.cloneNode(true);
  const pointer = pointAt(cell);
  pointer.classList.add(`turn-${turns}`);
  if (face) pointer.prepend(face);
  hintedTile = { tile: action.slice("tile ".length), cell, turns: Number(turns) };
}

onHint(({ action, then, label }) => {
  const [verb, first, second] = action.split(" ");
  const aimed = [action, ...then].map((part) => PLACE.exec(part)?.[1]).find(Boolean);
  if (!aimed) return undefined;
  if (verb === "sail") takeTheHelm(first);
  if (verb === "place") tryAt(first, Number(second));
  else if (verb === "tile") showTile(action, then[0]);
  else pointAt(aimed);
  return `${label.replace(/\.$/, "")}, as shown on the map`;
});

// It waits for table.js, which begins each new question with no cell chosen.
onFrame(() =>
  queueMicrotask(() => {
    if (!hintedTile || !onMap(" .preview")) return;
    const { tile, cell, turns } = hintedTile;
    const isPicked = document.querySelector(`.drawn.picked[data-key="${CSS.escape(`drawn ${tile}`)}"]`);
    if (isPicked && onMap(` [data-berth="${cell}"]`)) tryAt(cell, turns);
    hintedTile = null;
  }),
);

document.getElementById("log")?.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  document.body.classList.remove("side-open");
  pointAt(target.value);
});
