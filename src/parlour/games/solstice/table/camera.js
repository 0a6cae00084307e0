// Which part of the map is in sight. Points and boxes are in the map's units, and `scale` is in pixels a unit.

import { pace } from "/static/table/api.js";

const COMFORTABLE = 0.42; // From this scale up, neighbouring spaces are easily told apart with a mouse.
const NARROW_PIXELS = 500;
const LOW_PIXELS = 400;
const CLOSE = 0.95;
const CLOSEST = 2.2;
const TARGET_PIXELS = 35;
const EXTENT = 620;
const CLEAR = { top: 30, bottom: 8, side: 6 }; // Pixels that the phases and the buttons may cover.
const MOVE_MS = 420;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const map = () => document.querySelector(".star-map");
export const isStill = () => reduced.matches || pace() === 0 || document.hidden;

let now = null;
let goal = null;
let steered = false; // Once a person has moved the map, it moves by itself only to show what they must see.
let flight = 0;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const room = () => map().parentElement.getBoundingClientRect();

export function placeOf(element) {
  const { e: x, f: y } = element.transform.baseVal.getItem(0).matrix;
  return { x, y };
}

export function boxRound(points, margin) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { left, top, right: Math.max(...xs) + margin, bottom: Math.max(...ys) + margin };
}

function framing({ left, top, right, bottom }, most) {
  const { width, height } = room();
  const across = (width - 2 * CLEAR.side) / (right - left);
  const scale = clamp(Math.min(across, (height - CLEAR.top - CLEAR.bottom) / (bottom - top)), 0.05, most);
  return { x: (left + right) / 2, y: (top + bottom) / 2 - (CLEAR.top - CLEAR.bottom) / 2 / scale, scale };
}

const whole = () => framing(boxRound([...map().querySelectorAll(".laid, .berth")].map(placeOf), 100), CLOSE);

function draw(view) {
  now = view;
  const { width, height } = room();
  const [wide, high] = [width / view.scale, height / view.scale];
  map().setAttribute("viewBox", [view.x - wide / 2, view.y - high / 2, wide, high].join(" "));
  map().style.setProperty("--scale", view.scale.toFixed(3));
}

function go(view, atOnce = false) {
  cancelAnimationFrame(flight);
  const [from, start] = [now, performance.now()];
  goal = view;
  if (atOnce || !from || isStill()) return draw(view);
  if (["x", "y", "scale"].every((key) => from[key] === view[key])) return draw(view);
  flight = requestAnimationFrame(function step(time) {
    const eased = 1 - (1 - clamp((time - start) / (MOVE_MS * Math.min(pace(), 1)), 0, 1)) ** 3;
    const between = (key) => from[key] + (view[key] - from[key]) * eased;
    draw(eased < 1 ? { x: between("x"), y: between("y"), scale: between("scale") } : view);
    if (eased < 1) flight = requestAnimationFrame(step);
  });
}

function steer({ x, y, scale }, atOnce) {
  steered = true;
  go({ x: clamp(x, -EXTENT, EXTENT), y: clamp(y, -EXTENT, EXTENT), scale }, atOnce);
}

export function pointAt(clientX, clientY) {
  return new DOMPoint(clientX, clientY).matrixTransform(map().getScreenCTM().inverse());
}

export const pixels = (units) => units * now.scale;

export function panBy(right, down) {
  steer({ ...now, x: now.x - right / now.scale, y: now.y - down / now.scale }, true);
}

// About a point of the map, which stays where it is on the screen. With none, smoothly about the middle.
export function zoomBy(factor, about) {
  const from = about ? now : goal;
  const scale = clamp(from.scale * factor, 0.8 * whole().scale, CLOSEST);
  const { x, y } = about ?? from;
  const kept = from.scale / scale;
  steer({ x: x + (from.x - x) * kept, y: y + (from.y - y) * kept, scale }, Boolean(about));
}

export function showAll() {
  steered = false;
  go(whole());
}

function isInSight({ left, top, right, bottom }) {
  const { width, height } = room();
  const [wide, high] = [width / 2 / goal.scale, height / 2 / goal.scale];
  return left >= goal.x - wide && right <= goal.x + wide && top >= goal.y - high && bottom <= goal.y + high;
}

export function keepInSight(box) {
  if (!isInSight(box)) go(framing(box, goal.scale));
}

// Brings a box into sight. If it is `toPick` from, that means near enough for a finger.
export function show(box, toPick = false) {
  const all = whole();
  const isCramped = all.scale < COMFORTABLE || room().width < NARROW_PIXELS || room().height < LOW_PIXELS;
  if (!goal || !(steered || (toPick && isCramped))) go(all);
  if (!box) return;
  const framed = framing(box, steered || !isCramped ? goal.scale : CLOSE);
  const isTooFar = toPick && isCramped && !steered && goal.scale < 0.85 * framed.scale;
  if (isTooFar || !isInSight(box)) go(framed);
}

// Brings things to pick into sight, with a fingertip's room for each. If they cannot all fit so, the first does.
export function showTargets(points, margin) {
  const box = boxRound(points, margin);
  show(box, true);
  const gaps = points.flatMap((one, place) => points.slice(0, place).map((other) => Math.hypot(one.x - other.x, one.y - other.y)));
  const scale = Math.min(TARGET_PIXELS / Math.min(...gaps.filter(Boolean)), CLOSEST);
  if (goal.scale >= scale) return;
  const { width, height } = room();
  const [wide, high] = [width / 2 / scale - margin, height / 2 / scale - margin];
  const [{ x, y }, middle] = [points[0], framing(box, scale)];
  go({ x: clamp(middle.x, x - wide, x + wide), y: clamp(middle.y, y - high, y + high), scale });
}

export function redraw() {
  if (now) draw(now);
}
