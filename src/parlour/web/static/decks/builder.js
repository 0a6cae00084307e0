// The deck builder's page, put together.

import { whileBusy } from "../once.js";
import { morph } from "../table/morph.js";
import { openBinder } from "./binder.js";
import { builder, canUndo, changed, countOf, deck, onChange, opened } from "./deck.js";
import { rename, replaceCards, setCount, size, undo } from "./deck.js";
import { openKeeping, play, playWithFriends, print, save, share } from "./keeping.js";
import { download } from "./lists.js";
import { deal, draw, enlarge, watchThePointer } from "./looking.js";
import { ask, attempt, oneAtATime, parsed } from "./server.js";
import { plainList, showUnchecked } from "./unchecked.js";

const makeup = document.getElementById("makeup");
const nameField = document.getElementById("name");

const closePanel = () => document.querySelector(":popover-open")?.hidePopover();

const ACTIONS = {
  deal,
  download,
  draw,
  play,
  print,
  undo,
  friends: playWithFriends,
  check: () => check(),
  save: () => save(),
  copy: () => save(true).then(closePanel),
  share: () => share(true),
  unshare: () => share(false),
  clear() {
    replaceCards([]);
    closePanel();
  },
};

function showLegal(legal, reason) {
  builder.classList.toggle("legal", legal);
  for (const button of document.querySelectorAll("[data-needs-legal]")) {
    button.disabled = !legal;
    button.title = legal ? "" : reason;
  }
}

const check = oneAtATime(async () => {
  const asked = deck.cards;
  const { legal, html, list } = await ask("check").catch((error) => {
    showUnchecked(makeup, deck.cards);
    showLegal(false, "The deck has not been checked");
    throw error;
  });
  const hadFocus = makeup.contains(document.activeElement);
  morph(makeup, parsed(html)[0]);
  if (hadFocus && !makeup.contains(document.activeElement)) makeup.parentElement.focus();
  for (const field of makeup.querySelectorAll("input")) {
    if (field !== document.activeElement) field.value = countOf(field.closest("[data-card]").dataset.card);
  }
  if (asked === deck.cards) document.getElementById("list").value = list;
  showLegal(legal, "The deck is not legal yet");
});

function showDeck() {
  if (nameField.value !== deck.name) nameField.value = deck.name;
  document.getElementById("size").textContent = size();
  document.getElementById("list").value = plainList(deck.cards);
  document.querySelector("[data-do=undo]").disabled = !canUndo();
  document.querySelector("[popovertarget=hand]").disabled = !size();
  check();
}

function showSide(side) {
  builder.dataset.showing = side;
  for (const tab of document.querySelectorAll("[data-side]")) tab.ariaPressed = tab.dataset.side === side;
}

function startFrom({ starter, cards }) {
  if (!opened.id && deck.name === opened.name) deck.name = opened.name = `My ${starter}`;
  replaceCards(Object.entries(JSON.parse(cards)));
  closePanel();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const data = button?.dataset ?? {};
  const card = target.closest("[data-card]")?.dataset.card;
  if (data.step) setCount(card, countOf(card) + Number(data.step));
  else if ("enlarge" in data) attempt(() => enlarge(card));
  else if (data.starter) startFrom(data);
  else if (data.side) showSide(data.side);
  else if ("repeats" in data) attempt(ACTIONS[data.do]);
  else if (data.do) attempt(() => whileBusy(button, ACTIONS[data.do]));
});

makeup.addEventListener("change", ({ target }) => {
  const card = target.closest("[data-card]").dataset.card;
  if (/^\s*\d+\s*$/.test(target.value)) setCount(card, Number(target.value));
  target.value = countOf(card);
});

nameField.addEventListener("input", () => rename(nameField.value));
watchThePointer(makeup);
openKeeping();
addEventListener("online", check);
onChange(showDeck);
changed();
openBinder();
if (!opened.mine) showSide("deck");
