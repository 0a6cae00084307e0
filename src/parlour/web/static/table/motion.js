// Gliding: whatever has a data-key moves from where it was, and a newcomer from the key in its data-from.

import { recall, remember } from "../memory.js";

const GLIDE_MS = 450;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const paceChoice = document.getElementById("pace");

// How long things take, as a multiple of normal. 0 is instant.
export const pace = () => Number(paceChoice.value);

function applyPace() {
  document.documentElement.style.setProperty("--pace", pace());
}

paceChoice.value = recall("pace") ?? "1";
paceChoice.addEventListener("change", () => {
  remember("pace", paceChoice.value);
  applyPace();
});
applyPace();

const movers = () => document.querySelectorAll(".board [data-key], .hand [data-key]");

function places() {
  const keyed = document.querySelectorAll("#table [data-key]");
  return new Map([...keyed].map((element) => [element.dataset.key, element.getBoundingClientRect()]));
}

const centre = (box) => [box.x + box.width / 2, box.y + box.height / 2];

function glideFrom(element, from, to) {
  const [[fromX, fromY], [toX, toY]] = [centre(from), centre(to)];
  let [x, y] = [fromX - toX, fromY - toY];
  if (Math.hypot(x, y) < 4 || !to.width || !(from.width || from.height)) return false;
  const start = {};
  const inverse = element.ownerSVGElement && element.parentNode.getScreenCTM()?.inverse();
  if (inverse) [x, y] = [inverse.a * x + inverse.c * y, inverse.b * x + inverse.d * y];
  else start.scale = Math.min(Math.max(from.width / to.width, 0.4), 1.8);
  element.animate([{ ...start, translate: `${x}px ${y}px`, zIndex: 5, offset: 0 }, { zIndex: 5 }], {
    duration: GLIDE_MS * pace(),
    easing: "cubic-bezier(0.3, 0, 0.2, 1)",
  });
  return true;
}

export function glide(change) {
  if (reduced.matches || pace() === 0 || document.hidden) return change();
  const before = places();
  change();
  const after = places();
  const gliding = [];
  for (const element of movers()) {
    const { key, from } = element.dataset;
    if ("still" in element.dataset || gliding.some((outer) => outer.contains(element))) continue;
    const start = before.get(key) ?? before.get(from) ?? after.get(from);
    if (start && glideFrom(element, start, after.get(key))) gliding.push(element);
  }
}
