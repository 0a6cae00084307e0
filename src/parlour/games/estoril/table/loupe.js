// A tile enlarged, with what its symbols do: on resting the mouse or the focus on it, or on a long press.

import { onFrame } from "/static/table/api.js";

const DELAY_MS = 450;
const GAP_PIXELS = 8;
const loupe = Object.assign(document.createElement("div"), { id: "loupe", popover: "manual", ariaHidden: "true" });
document.body.append(loupe);

let timer = null;
let heldDown = false;

const tileAt = (element) => element.closest?.("#table :is(.cell:not(.rewards), .stand, .tile)")?.querySelector(".name")?.closest(".tile");
const symbolOf = (use) => use.getAttribute("href");
const within = (value, most) => Math.max(GAP_PIXELS, Math.min(value, most - GAP_PIXELS));

function hide() {
  clearTimeout(timer);
  loupe.togglePopover(false);
  loupe.replaceChildren();
}

function show(tile) {
  if (!tile.isConnected) return;
  const copy = Object.assign(document.createElement("div"), { className: "tile" });
  copy.append(tile.firstElementChild.cloneNode(true));
  const skills = [...tile.querySelectorAll(".skills use")].map(symbolOf);
  const help = [...document.querySelectorAll(".primer .key")].filter((line) => skills.includes(symbolOf(line.querySelector("use"))));
  loupe.replaceChildren(copy, ...help.map((line) => line.cloneNode(true)));
  loupe.togglePopover(true);

  const box = tile.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = loupe;
  const above = box.top - height - GAP_PIXELS;
  loupe.style.left = `${within(box.x + (box.width - width) / 2, innerWidth - width)}px`;
  loupe.style.top = `${within(above > 0 ? above : box.bottom + GAP_PIXELS, innerHeight - height)}px`;
}

function showSoon(element, pressed = false) {
  hide();
  const tile = tileAt(element);
  if (!tile) return;
  timer = setTimeout(() => {
    heldDown = pressed;
    show(tile);
  }, DELAY_MS);
}

addEventListener("pointerover", ({ target, pointerType, buttons }) => pointerType === "mouse" && !buttons && showSoon(target));
addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && showSoon(target));
addEventListener("keydown", hide, true);
addEventListener("pointercancel", hide);
addEventListener("pointerup", hide);
addEventListener("pointerdown", ({ target, pointerType }) => {
  heldDown = false;
  if (pointerType === "mouse") hide();
  else showSoon(target, true);
});
addEventListener("contextmenu", (event) => event.pointerType === "touch" && tileAt(event.target) && event.preventDefault());

// A long press is a look, never a move.
addEventListener(
  "click",
  (event) => {
    if (heldDown) event.stopPropagation();
    heldDown = false;
  },
  true,
);

onFrame(hide);
