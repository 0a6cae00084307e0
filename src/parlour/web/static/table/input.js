// Picking things by click, key or drag. All three end in a click, which a game's script can listen for too.

import { isEcho, play } from "./api.js";
import { stage } from "./screen.js";
import { isFirstTap } from "./second-tap.js";

const DRAG_FROM_PIXELS = 10;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const pick = (element) => element?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

let justDragged = false;
let byTouch = false;
addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType !== "mouse"), true);
addEventListener("keydown", () => (byTouch = false), true);
addEventListener(
  "click",
  (event) => {
    if (!event.isTrusted) return;
    const isStray = isEcho(event, byTouch) || justDragged;
    const isWaiting = stage.hasAttribute("aria-busy");
    if (isStray ? stage.contains(event.target) : isFirstTap(event.target, byTouch && !isWaiting)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  true,
);

stage.addEventListener("click", (event) => {
  const action = event.target.closest("[data-act]")?.dataset.act;
  if (action !== undefined && !event.defaultPrevented) play(action);
});

function nearestToward(from, [right, down]) {
  const centre = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = centre(from);
  const costs = [...stage.querySelectorAll("[data-legal]")].map((element) => {
    const [dx, dy] = centre(element).map((value, axis) => value - [x, y][axis]);
    const ahead = dx * right + dy * down;
    return { element, cost: ahead > 2 ? ahead + 2 * Math.abs(dx * down + dy * right) : Infinity };
  });
  const [best] = costs.sort((one, other) => one.cost - other.cost);
  return best?.cost < Infinity ? best.element : null;
}

stage.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.defaultPrevented) return;
  if ((key === "Enter" || key === " ") && target.matches("[role=button]:not(button)")) {
    event.preventDefault();
    if (!event.repeat) pick(target);
  } else if (key in ARROWS && target.matches("[data-legal]")) {
    event.preventDefault();
    nearestToward(target, ARROWS[key])?.focus();
  }
});

// With nothing in focus, as when the page has just opened, any arrow goes to the first thing that can be picked.
addEventListener("keydown", (event) => {
  if (event.key in ARROWS && event.target === document.body) stage.querySelector("[data-legal]")?.focus();
});

function ghostOf(source) {
  const { width, height } = source.getBoundingClientRect();
  const ghost = source.cloneNode(true);
  for (const name of ["data-key", "data-act", "data-legal", "tabindex"]) ghost.removeAttribute(name);
  ghost.classList.add("ghost");
  Object.assign(ghost.style, { width: `${width}px`, height: `${height}px` });
  document.body.append(ghost);
  return ghost;
}

// Lifting a [data-drag] picks it, if it can be picked; dropping it picks whatever legal thing lies beneath.
stage.addEventListener("pointerdown", (down) => {
  const source = down.target.closest("[data-drag]");
  if (!source || down.button !== 0) return;
  const listening = new AbortController();
  const listen = (type, handler) => addEventListener(type, handler, { signal: listening.signal });
  let ghost = null;

  listen("pointermove", (move) => {
    if (!ghost && Math.hypot(move.x - down.x, move.y - down.y) < DRAG_FROM_PIXELS) return;
    if (!ghost && source.matches("[data-legal]:not([aria-pressed=true])")) pick(source);
    ghost ??= ghostOf(source);
    Object.assign(ghost.style, { left: `${move.x}px`, top: `${move.y}px` });
  });
  const finish = (up) => {
    listening.abort();
    if (!ghost) return;
    ghost.remove();
    justDragged = true;
    setTimeout(() => (justDragged = false));
    const target = up.type === "pointerup" && document.elementFromPoint(up.x, up.y)?.closest("[data-legal]");
    if (target && target !== source) pick(target);
  };
  listen("pointerup", finish);
  listen("pointercancel", finish);
});
