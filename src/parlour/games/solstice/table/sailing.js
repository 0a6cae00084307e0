// Ships: which one is at the helm, where it can go, and gliding there along the paths.

import { pace } from "/static/table/api.js";
import { isStill, placeOf, show, showTargets } from "./camera.js";
import { all, isByKey, offer, one } from "./offering.js";

const GLIDE_MS = 850;
let helm = null; // The name of a ship.
let berthed = new Map(); // Where each ship was in the last frame.

const portsOf = (ship) => all(`[data-voyages="${ship}"] .port`);
export const atTheHelm = () => helm;

function draw() {
  for (const voyages of all("[data-voyages]")) {
    const isShown = voyages.dataset.voyages === helm;
    voyages.toggleAttribute("hidden", !isShown);
    for (const port of voyages.children) offer(port, isShown);
  }
  for (const ship of all(".ship[data-helm]")) {
    ship.classList.toggle("at-the-helm", ship.dataset.helm === helm && portsOf(helm).length > 0);
    ship.classList.toggle("ready", portsOf(ship.dataset.helm).length > 0);
  }
  for (const button of all("button[data-helm]")) {
    button.setAttribute("aria-pressed", button.dataset.helm === helm);
    button.toggleAttribute("data-legal", button.dataset.helm !== helm && portsOf(button.dataset.helm).length > 0);
  }
}

export function frameVoyages() {
  const ports = portsOf(helm);
  if (ports.length) showTargets([one(`.ship[data-helm="${helm}"]`), ...ports].map(placeOf), 62);
  else show();
}

// After each frame. Says whether ships may sail.
export function resumeSailing() {
  const ships = all("[data-voyages]").map((voyages) => voyages.dataset.voyages);
  if (!ships.length) return false;
  if (!portsOf(helm).length) helm = ships.find((ship) => portsOf(ship).length) ?? ships[0];
  draw();
  return true;
}

export function takeTheHelm(ship) {
  helm = ship;
  draw();
  frameVoyages();
}

// Says whether the click was on a ship of one's own.
export function clickWhileSailing(click) {
  const ship = click.target.closest("[data-helm]")?.dataset.helm;
  if (!ship) return false;
  takeTheHelm(ship);
  if (isByKey(click)) portsOf(ship)[0]?.focus({ preventScroll: true });
  return true;
}

export function glideShips() {
  const before = berthed;
  berthed = new Map(all(".ship").map(({ dataset }) => [dataset.key, dataset.at]));
  for (const ship of all(".ship[data-course]")) {
    const { key, at, course } = ship.dataset;
    if (isStill() || (before.get(key) ?? at) === at) continue;
    const end = placeOf(ship);
    const points = course.split(",").map((point) => point.split(" ").map(Number));
    const sailed = [0];
    for (const [leg, [x, y]] of points.slice(1).entries()) {
      sailed.push(sailed[leg] + Math.hypot(x - points[leg][0], y - points[leg][1]));
    }
    const steps = points.map(([x, y], leg) => ({
      translate: `${x - end.x}px ${y - end.y}px`,
      offset: sailed[leg] / sailed.at(-1),
    }));
    ship.animate(steps, { duration: GLIDE_MS * pace(), easing: "ease-in-out" });
  }
}

for (const type of ["pointerover", "focusin"]) {
  addEventListener(type, ({ target }) => {
    one(".course")?.setAttribute("points", target.closest?.(".port")?.dataset.course ?? "");
  });
}
