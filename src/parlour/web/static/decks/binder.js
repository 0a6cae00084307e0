// The catalogue: searching it, fetching it a page at a time, and moving through it by keyboard.

import { countOf, onChange, setCount } from "./deck.js";
import { ask, oneAtATime, parsed } from "./server.js";

const form = document.getElementById("search");
const leaves = document.getElementById("leaves");
const cards = document.getElementById("cards");
const further = document.getElementById("further");
let shownFor = null;

export function showCounts() {
  for (const counter of document.querySelectorAll("b[data-count]")) {
    const holder = counter.closest("[data-card]");
    const count = String(countOf(holder.dataset.card));
    if (holder.dataset.copies !== count) counter.textContent = holder.dataset.copies = count;
  }
}

const nearTheEnd = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && further.click(), {
  root: leaves,
  rootMargin: "300px",
});

const fetchCards = oneAtATime(async () => {
  const search = Object.fromEntries(new FormData(form));
  const afresh = JSON.stringify(search) !== shownFor;
  const { found, html } = await ask("cards", { search, start: afresh ? 0 : cards.children.length });
  const hadFocus = cards.contains(document.activeElement);
  if (afresh) {
    shownFor = JSON.stringify(search);
    cards.replaceChildren();
    leaves.scrollTop = 0;
  }
  cards.append(...parsed(html));
  if (afresh) cards.querySelector(".take")?.setAttribute("tabindex", "0");
  if (afresh && hadFocus) (cards.querySelector(".take") ?? form.elements.words).focus();
  const number = found === 1 ? "1 card" : `${found.toLocaleString("en")} cards`;
  document.getElementById("found").textContent = found ? number : "No card fits. Try fewer words or filters.";
  further.hidden = cards.children.length >= found;
  nearTheEnd.unobserve(further);
  nearTheEnd.observe(further);
  showCounts();
});

function moveBy(card, places) {
  cards.children[[...cards.children].indexOf(card) + places]?.querySelector(".take").focus();
}

function keyOnCard(event) {
  const card = event.target.closest("[data-card]");
  const name = card.dataset.card;
  const columns = getComputedStyle(cards).gridTemplateColumns.split(" ").length;
  const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const step = { "+": 1, "=": 1, "-": -1, Backspace: -1, Delete: -1 }[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (move) moveBy(card, move);
  else if (step) setCount(name, countOf(name) + step);
  else if (/^\d$/.test(event.key)) setCount(name, Number(event.key));
  else if (event.key.toLowerCase() === "z") card.querySelector("[data-enlarge]").click();
  else return;
  event.preventDefault();
}

export function openBinder() {
  form.addEventListener("input", (event) => event.target.name && fetchCards());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    cards.querySelector(".take")?.focus();
  });
  further.addEventListener("click", fetchCards);
  cards.addEventListener("keydown", keyOnCard);
  cards.addEventListener("focusin", ({ target }) => {
    cards.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    target.closest("[data-card]").querySelector(".take").tabIndex = 0;
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    form.elements.words.focus();
    form.elements.words.select();
  });
  onChange(() => {
    showCounts();
    // A card that was taken out from here stays, so that it can be put back.
    if (!form.elements.in_deck.checked || cards.contains(document.activeElement)) return;
    shownFor = null;
    fetchCards();
  });
  fetchCards();
}
