// Panning and zooming by mouse, wheel, touch and keyboard. None of it ever makes a move.

import { panBy, pointAt, showAll, zoomBy } from "./camera.js";

const PAN_FROM_PIXELS = 8;
const STEP_PIXELS = 70;
const STEP_ZOOM = 1.4;
const PANS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOMS = { in: () => zoomBy(STEP_ZOOM), out: () => zoomBy(1 / STEP_ZOOM), all: showAll };
const ZOOM_KEYS = { "+": "in", "=": "in", "-": "out", 0: "all" };

const stage = document.getElementById("stage");
const pointers = new Map();
let moved = false;

const isOnMap = ({ target }) => Boolean(target.closest(".star-map"));

function grip() {
  const [one, other = one] = pointers.values();
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: Math.hypot(one.x - other.x, one.y - other.y) };
}

stage.addEventListener("pointerdown", (event) => {
  if (event.isPrimary) pointers.clear();
  if (!isOnMap(event) || event.button !== 0) return;
  pointers.set(event.pointerId, { x: event.x, y: event.y });
  moved = pointers.size > 1;
});

addEventListener("pointermove", ({ pointerId, x, y }) => {
  const last = pointers.get(pointerId);
  if (!last || (!moved && Math.hypot(x - last.x, y - last.y) < PAN_FROM_PIXELS)) return;
  moved = true;
  const before = grip();
  pointers.set(pointerId, { x, y });
  const after = grip();
  panBy(after.x - before.x, after.y - before.y);
  if (before.spread && after.spread) zoomBy(after.spread / before.spread, pointAt(after.x, after.y));
});

for (const type of ["pointerup", "pointercancel"]) addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));

addEventListener(
  "click",
  (event) => {
    if (moved && event.isTrusted && isOnMap(event)) event.stopPropagation();
    else ZOOMS[event.target.closest("[data-zoom]")?.dataset.zoom]?.();
  },
  true,
);

stage.addEventListener(
  "wheel",
  (event) => {
    if (!isOnMap(event)) return;
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Control held, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    zoomBy(Math.exp(-Math.max(-200, Math.min(pixels, 200)) / 500), pointAt(event.x, event.y));
  },
  { passive: false },
);

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select, textarea")) return;
  if (key in ZOOM_KEYS) ZOOMS[ZOOM_KEYS[key]]();
  else if (key in PANS && target.matches(".star-map")) panBy(...PANS[key].map((way) => way * STEP_PIXELS));
});
