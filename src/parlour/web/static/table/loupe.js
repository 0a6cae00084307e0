// A piece enlarged: on resting the mouse or the focus on it, on a long press, or while it waits for a second tap.

import { placeClearOf } from "./placement.js";

const PRESS_MS = 420;
const GAP_PIXELS = 10;

const within = (value, most) => Math.max(GAP_PIXELS, Math.min(value, most - GAP_PIXELS));

function aboveOrBelow(piece, width, height) {
  const box = piece.getBoundingClientRect();
  const above = box.y - height - GAP_PIXELS;
  return [box.x + (box.width - width) / 2, above > -height / 4 ? above : box.bottom + GAP_PIXELS];
}

const loupe = Object.assign(document.createElement("div"), { id: "loupe", popover: "manual", role: "status" });
document.body.append(loupe);

const USUAL = { pieceAt: () => null, hoverMs: PRESS_MS, place: () => null, opensOnTap: () => false };
const offers = [];
const offerAt = (target) => (target instanceof Element && offers.find((offer) => offer.pieceAt(target))) || USUAL;
const under = (target) => offerAt(target).pieceAt(target);
let timer = null;
let subject = null;
let pointedAt = null;
let heldDown = false;
let whenUnpinned = null;

export function offerLoupe(offer) {
  offers.push({ ...USUAL, ...offer });
}

export const canEnlarge = (element) => Boolean(under(element));

export function hideLoupe() {
  const unpinned = whenUnpinned;
  clearTimeout(timer);
  subject = whenUnpinned = null;
  loupe.togglePopover(false);
  loupe.replaceChildren();
  loupe.style.maxWidth = "";
  unpinned?.();
}

// Shows the piece at an element, with a caption, until `hideLoupe` or a look at another piece.
export function pinLoupe(element, caption, unpinned) {
  hideLoupe();
  whenUnpinned = unpinned;
  loupe.ariaHidden = "false";
  loupe.replaceChildren(...(offerAt(element).enlarged?.(under(element)) ?? []), caption);
  loupe.togglePopover(true);
  placeClearOf(loupe, element);
}

function show(piece) {
  hideLoupe();
  if (!piece.isConnected || under(piece) !== piece) return;
  subject = piece;
  loupe.ariaHidden = "true";
  loupe.replaceChildren(...offerAt(piece).enlarged(piece));
  loupe.togglePopover(true);
  const room = (innerHeight - 2 * GAP_PIXELS) / loupe.offsetHeight;
  if (room < 1) loupe.style.maxWidth = `${loupe.offsetWidth * room}px`;
  const { offsetWidth: width, offsetHeight: height } = loupe;
  const [left, top] = offerAt(piece).place(piece, width, height) ?? aboveOrBelow(piece, width, height);
  loupe.style.left = `${within(left, innerWidth - width)}px`;
  loupe.style.top = `${within(top, innerHeight - height)}px`;
}

function endLook() {
  clearTimeout(timer);
  if (!whenUnpinned) hideLoupe();
}

function showSoon(piece, pressed = false) {
  endLook();
  if (!piece) return;
  const open = () => {
    heldDown = pressed;
    show(piece);
  };
  timer = setTimeout(open, pressed ? PRESS_MS : offerAt(piece).hoverMs);
}

// A long press is a look, never a move.
addEventListener(
  "click",
  (event) => {
    if (heldDown) event.stopImmediatePropagation();
    heldDown = false;
  },
  true,
);

addEventListener("pointermove", ({ target, pointerType, buttons }) => {
  if (pointerType !== "mouse" || buttons || under(target) === pointedAt) return;
  pointedAt = under(target);
  showSoon(pointedAt);
});
addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && showSoon(under(target)));
addEventListener("pointerdown", ({ target, pointerType }) => {
  heldDown = false;
  showSoon(pointerType !== "mouse" && !loupe.contains(target) && under(target), true);
});
document.documentElement.addEventListener("mouseleave", endLook);
addEventListener("pointerup", endLook);
addEventListener("pointercancel", hideLoupe);
addEventListener("orientationchange", hideLoupe);
addEventListener("keydown", hideLoupe, true);
addEventListener("contextmenu", (event) => event.pointerType === "touch" && under(event.target) && event.preventDefault());
document.addEventListener("parlour:frame", () => subject && show(subject));

// On the document, so that input.js, which listens on the window, has its say first.
document.addEventListener(
  "click",
  (event) => {
    const piece = !loupe.contains(event.target) && under(event.target);
    if (!piece || !offerAt(piece).opensOnTap(piece)) return;
    event.stopPropagation();
    show(piece);
  },
  true,
);
