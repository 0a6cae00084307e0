// Putting the Line-Up in order. Cards are swapped here as often as wanted, and the result is sent as one move.

import { recall, remember } from "/static/memory.js";
import { glide, onFrame, onHint, play } from "/static/table/api.js";
import "./looking.js";

const cards = () => [...document.querySelectorAll(".hand [data-place]")];
const promptId = () => document.getElementById("table").dataset.prompt;
const DRAFT = `order/${document.getElementById("stage").dataset.table}`;
let draft = JSON.parse(recall(DRAFT)) ?? { prompt: null, order: [] };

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
  remember(DRAFT, JSON.stringify(draft));
  glide(layOut);
  if (draft.advised && document.querySelector(".hinted")) advise();
  card.focus({ preventScroll: true });
}

// The swaps that lead from the order on the screen to the coach's. The first is marked, and all are put into words.
function advise() {
  const nameOf = (place) => document.querySelector(`[data-place="${place}"]`).dataset.title;
  const [now, wanted] = [draft.order, draft.advised].map((order) => order.map(nameOf));
  const swaps = wanted.flatMap((name, place) => {
    if (now[place] === name) return [];
    const from = now.findIndex((each, at) => each === name && each !== wanted[at]);
    [now[place], now[from]] = [name, now[place]];
    return [{ marked: [cards()[place], cards()[from]], words: `${now[from]} and ${name}` }];
  });
  for (const old of document.querySelectorAll(".hinted")) old.classList.remove("hinted");
  for (const each of swaps[0]?.marked ?? [document.querySelector("[data-keep-order]")]) each.classList.add("hinted");
  return swaps.length ? `Swap ${swaps.map(({ words }) => words).join(", then ")}` : "Keep this order";
}

function orderAfter(actions) {
  const order = [1, 2, 3, 4];
  for (const action of actions.filter((each) => each !== "keep")) {
    const [one, other] = action.match(/\d/g).map((place) => place - 1);
    [order[one], order[other]] = [order[other], order[one]];
  }
  return order;
}

// The first advice stands, or a coach who finds two orders equal could send a player back and forth.
onHint(({ action, then }) => {
  if (!cards().length) return;
  draft.advised ??= orderAfter([action, ...then]);
  remember(DRAFT, JSON.stringify(draft));
  return advise();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-place]")) pick(target.closest("[data-place]"));
  if (target.closest("[data-keep-order]")) {
    const swaps = swapsFor(draft.order);
    // A third swap ends the turn by itself.
    play(...(swaps.length === 3 ? swaps : [...swaps, "keep"]));
  }
});

onFrame(() => {
  if (!cards().length) return;
  if (draft.prompt !== promptId()) draft = { prompt: promptId(), order: [1, 2, 3, 4] };
  layOut();
});
