// A card enlarged: on resting the mouse or the focus on it, on a long press, or on a tap that makes no move.

import { onFrame } from "/static/table/api.js";

const CARDS = ".thing, .choice:not(.slot), .play, .known .specimen";
const HOVER_MS = 220;
const PRESS_MS = 420;
const GAP_PIXELS = 10;
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const loupe = Object.assign(document.createElement("div"), { id: "loupe", popover: "manual", ariaHidden: "true" });
document.body.append(loupe);

let timer = null;
let subject = null;
let pointedAt = null;
let heldDown = false;

const cardAt = (element) => element.closest?.(CARDS);
const within = (value, most) => Math.max(GAP_PIXELS, Math.min(value, most - GAP_PIXELS));

function hide() {
  clearTimeout(timer);
  subject = null;
  loupe.togglePopover(false);
}

// A card in hand is shown over the log, so that the board and what would pay for it stay in sight.
function place(card) {
  const box = card.getBoundingClientRect();
  const board = document.querySelector(".board").getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = loupe;
  const roomy = board.width > 3 * width;
  const beside = box.right + width + 2 * GAP_PIXELS < board.right ? box.right + GAP_PIXELS : box.x - width - GAP_PIXELS;
  const above = box.y - height - GAP_PIXELS;
  let [left, top] = [box.x + (box.width - width) / 2, above > -height / 4 ? above : box.bottom + GAP_PIXELS];
  if (roomy && card.closest(".held")) [left, top] = [board.right + 2 * GAP_PIXELS, innerHeight];
  else if (roomy) [left, top] = [beside, Math.min(box.y + (box.height - height) / 2, board.bottom - height)];
  loupe.style.left = `${within(left, innerWidth - width)}px`;
  loupe.style.top = `${within(top, innerHeight - height)}px`;
}

function show(card) {
  if (!card.isConnected) return hide();
  subject = card;
  const notes = Object.assign(document.createElement("p"), { textContent: card.dataset.notes ?? "" });
  loupe.replaceChildren(card.querySelector(".card").cloneNode(true), notes.textContent && notes);
  loupe.togglePopover(true);
  place(card);
}

function showSoon(card, pressed = false) {
  hide();
  if (!card) return;
  timer = setTimeout(
    () => {
      heldDown = pressed;
      show(card);
    },
    pressed ? PRESS_MS : HOVER_MS,
  );
}

addEventListener("pointermove", ({ target, pointerType, buttons }) => {
  if (pointerType !== "mouse" || buttons || cardAt(target) === pointedAt) return;
  pointedAt = cardAt(target);
  showSoon(pointedAt);
});
document.documentElement.addEventListener("mouseleave", hide);
addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && showSoon(cardAt(target)));
addEventListener("pointerdown", ({ target, pointerType }) => {
  heldDown = false;
  showSoon(pointerType !== "mouse" && cardAt(target), true);
});
addEventListener("pointerup", hide);
addEventListener("pointercancel", hide);
addEventListener("keydown", hide, true);
addEventListener("contextmenu", (event) => event.pointerType === "touch" && cardAt(event.target) && event.preventDefault());

// A long press is a look, never a move. So is a tap on a card that offers nothing just now.
addEventListener(
  "click",
  (event) => {
    const card = cardAt(event.target);
    const idle = card?.matches("[role=img], .rival [aria-disabled][data-act^=use]");
    if (heldDown || idle) event.stopPropagation();
    if (idle && !heldDown) show(card);
    heldDown = false;
  },
  true,
);

// The cards that cannot be picked can still be read by keyboard: each part of the table has one stop, and the arrows go on.
const PARTS = ".mat, .held, .arena, .opening";
const idleCards = (part) => [...part.querySelectorAll(`:is(${CARDS}):not([data-legal])`)];

addEventListener("keydown", (event) => {
  if (!(event.key in STEPS) || !event.target.matches(`:is(${CARDS}):not([data-legal])`)) return;
  event.preventDefault();
  const cards = idleCards(event.target.closest(PARTS));
  const next = cards.at((cards.indexOf(event.target) + STEPS[event.key]) % cards.length);
  [event.target.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
});

onFrame(() => {
  for (const part of document.querySelectorAll(PARTS)) idleCards(part)[0]?.setAttribute("tabindex", 0);
  if (subject) show(subject);
});
