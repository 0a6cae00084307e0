// What needs no server: choosing among a card's abilities, showing what would pay, and bringing a rival forward.

import { onFrame, onHint, say } from "/static/table/api.js";
import "./loupe.js";
import "./reasons.js";
import { arrangeStrips } from "./strips.js";

const find = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const promptId = () => find("#table").dataset.prompt;

// A card's abilities

let opened = { id: "", prompt: null };

function showAbilities() {
  const id = opened.prompt === promptId() ? opened.id : "";
  for (const card of all(".thing[data-opens]")) card.ariaExpanded = card.dataset.opens === id;
  for (const group of all(".abilities")) group.hidden = group.dataset.key !== `abilities ${id}`;
}

function toggleAbilities(id) {
  const card = find(".thing[aria-expanded=true]");
  opened = { id: card?.dataset.opens === id ? "" : id, prompt: promptId() };
  showAbilities();
  (find(".abilities:not([hidden]) [data-legal]") ?? card)?.focus();
}

addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || !find(".abilities:not([hidden])")) return;
    event.preventDefault();
    toggleAbilities("");
  },
  true,
);

// What a move would pivot

function showPayment({ target }) {
  const keys = (target.closest?.("[data-pays]")?.dataset.pays.split(" ") ?? []).map((id) => `thing ${id}`);
  for (const card of all(".near .thing")) card.classList.toggle("pays", keys.includes(card.dataset.key));
}

addEventListener("pointerover", showPayment);
addEventListener("focusin", showPayment);

// The rival in front. A player's own choice, by a tab or by aiming at a rival, lasts until the turn passes,
// or hides every card that could be picked.

let chosen = { seat: null, turn: null, prompt: null };
const turn = () => find(".playmats")?.dataset.turn;

function showRival() {
  const mat = chosen.turn === turn() && find(`.rival[data-mat="${chosen.seat}"]`);
  const picking = chosen.prompt !== promptId() && find(".rival [data-legal]");
  if (mat && !picking) for (const each of all(".rival")) each.classList.toggle("shown", each === mat);
  for (const tab of all("button[data-show]")) tab.ariaPressed = tab.dataset.show === find(".shown").dataset.mat;
}

function chooseRival(seat) {
  chosen = { seat, turn: turn(), prompt: promptId() };
  showRival();
  arrangeStrips();
}

function rivalAimedAt(element) {
  const target = element.closest("[data-legal][data-act]");
  const player = target?.dataset.act.match(/^player (\d+)$/);
  return player ? String(player[1] - 1) : target?.closest(".rival")?.dataset.mat;
}

// Holding: a shortcut to the standing order that stops in every window.

const answers = () => find("[data-order=answers]");
let usualAnswers = null;

function showHold() {
  const button = find("[data-bluff]");
  if (button) Object.assign(button, { hidden: !answers(), ariaPressed: answers()?.value === "always" });
}

function toggleHold() {
  const order = answers();
  if (order.value === "always") order.value = usualAnswers ?? order.options[0].value;
  else [usualAnswers, order.value] = [order.value, "always"];
  order.dispatchEvent(new Event("change", { bubbles: true }));
  say(`You will be asked to answer ${order.value === "always" ? "at every chance" : "as the menu says"}.`, "P18");
}

addEventListener("change", showHold);

// Dragging a card from the hand to the board plays it. Not by touch, where a long press is a look.

let dragged = null;

addEventListener("pointerdown", ({ target, pointerType }) => {
  target.closest(".held [data-legal]")?.setAttribute("draggable", pointerType === "mouse");
});
addEventListener("dragstart", ({ target }) => {
  dragged = target.closest?.(".held [data-legal]");
  find(".board").classList.toggle("dropping", Boolean(dragged));
});
addEventListener("dragend", () => find(".board").classList.remove("dropping"));
addEventListener("dragover", (event) => dragged && event.target.closest?.(".board") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!dragged) return;
  event.preventDefault();
  dragged.click();
  dragged = null;
});

document.addEventListener("click", ({ target }) => {
  const { opens, show, bluff } = target.closest("[data-opens], [data-show], [data-bluff]")?.dataset ?? {};
  if (opens !== undefined) toggleAbilities(opens);
  if (bluff !== undefined) toggleHold();
  const rival = show ?? rivalAimedAt(target);
  if (rival !== undefined) chooseRival(rival);
});

// A hint may be for a card on a playmat that is not shown, or for one of a card's abilities.
onHint(() => {
  const rival = find(".rival:has(.hinted)")?.dataset.mat;
  const group = find(".abilities[hidden]:has(.hinted)");
  if (rival !== undefined) chooseRival(rival);
  if (group) toggleAbilities(group.dataset.key.split(" ")[1]);
});

onFrame(() => {
  showAbilities();
  showRival();
  showHold();
});
