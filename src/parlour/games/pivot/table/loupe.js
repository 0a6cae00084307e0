// A card enlarged, also on a tap that makes no move.

import { offerLoupe, onFrame } from "/static/table/api.js";

const CARDS = ".thing, .choice:not(.slot), .play, .known .specimen";
const GAP_PIXELS = 10;
const NOTICE_PIXELS = 120;
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

// Clear of the notice, which is at the top of an upright phone, and beside the board of one held sideways.
function placeOnAPhone(box, board, width, height) {
  if (board.right < innerWidth - width / 2) {
    const beside = box.x > board.width / 2 ? box.x - width - GAP_PIXELS : box.right + GAP_PIXELS;
    return [Math.min(beside, board.right - width), (innerHeight - height) / 2];
  }
  const top = box.y > innerHeight / 2 ? box.y - height - GAP_PIXELS : box.bottom + GAP_PIXELS;
  return [box.x + (box.width - width) / 2, Math.max(top, NOTICE_PIXELS)];
}

// Where there is room, a card in hand is shown over the log, so that what would pay for it stays in sight.
function place(card, width, height) {
  const box = card.getBoundingClientRect();
  const board = document.querySelector(".board").getBoundingClientRect();
  if (board.width <= 3 * width) return placeOnAPhone(box, board, width, height);
  if (card.closest(".held")) return [board.right + 2 * GAP_PIXELS, innerHeight];
  const beside = box.right + width + 2 * GAP_PIXELS < board.right ? box.right + GAP_PIXELS : box.x - width - GAP_PIXELS;
  return [beside, Math.min(box.y + (box.height - height) / 2, board.bottom - height)];
}

offerLoupe({
  pieceAt: (element) => element.closest(CARDS),
  enlarged(card) {
    const notes = Object.assign(document.createElement("p"), { textContent: card.dataset.notes ?? "" });
    return [card.querySelector(".card").cloneNode(true), notes.textContent && notes];
  },
  hoverMs: 220,
  place,
  opensOnTap: (card) => !card.matches("[data-legal]"),
});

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
});
