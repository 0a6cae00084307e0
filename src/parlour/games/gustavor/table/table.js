// Putting the Line-Up in order. Cards are swapped here as often as wanted, and the result is sent as one move.

import { glide, onFrame, play } from "/static/table/api.js";

const cards = () => [...document.querySelectorAll(".hand [data-place]")];
const promptId = () => document.getElementById("table").dataset.prompt;
let draft = { prompt: null, order: [] };

// The fewest swaps that put the cards, which began as 1 2 3 4, in this order.
function swapsFor(order) {
  const now = [1, 2, 3, 4];
  return order.flatMap((wanted, place) => {
    const from = now.indexOf(wanted);
    [now[place], now[from]] = [now[from], now[place]];
    return from === place ? [] : [`swap ${place + 1} ${from + 1}`];
  });
}

function layOut() {
  const byPlace = new Map(cards().map((card) => [Number(card.dataset.place), card]));
  document.querySelectorAll(".hand .slot").forEach((slot, place) => {
    const card = byPlace.get(draft.order[place]);
    card.ariaLabel = card.ariaLabel.replace(/, position \d of /, `, position ${place + 1} of `);
    if (card.parentNode !== slot) slot.prepend(card);
  });
}

function pick(card) {
  const first = document.querySelector(".hand [aria-pressed=true]");
  if (!first) return card.setAttribute("aria-pressed", true);
  first.setAttribute("aria-pressed", false);
  const [one, other] = [first, card].map((each) => cards().indexOf(each));
  [draft.order[one], draft.order[other]] = [draft.order[other], draft.order[one]];
  glide(layOut);
  card.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-place]")) pick(target.closest("[data-place]"));
  if (target.closest("[data-keep-order]")) {
    const swaps = swapsFor(draft.order);
    // A third swap ends the turn by itself.
    play(...(swaps.length === 3 ? swaps : [...swaps, "keep"]));
  }
});

onFrame(() => {
  if (draft.prompt !== promptId()) draft = { prompt: promptId(), order: [1, 2, 3, 4] };
  if (cards().length) layOut();
});
