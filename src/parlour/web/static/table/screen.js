// Putting a frame on the screen: the table, the log, the tip and the focus.

import { recall, remember } from "../memory.js";
import { morph } from "./morph.js";
import { glide } from "./motion.js";

const MOST_LOG_LINES = 300;
const log = document.getElementById("log");
const notice = document.getElementById("notice");
export const stage = document.getElementById("stage");
export const table = () => stage.firstElementChild;

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

export function line(text, className) {
  return Object.assign(document.createElement("p"), { textContent: text, className });
}

// A line about a place is a button, which the game's script answers by showing that place.
function logLine({ text, seat, place, new: isNew }) {
  const paragraph = line(text, `seat-${seat} ${isNew ? "new" : ""}`);
  if (place) paragraph.replaceChildren(Object.assign(document.createElement("button"), { textContent: text, value: place }));
  return paragraph;
}

export function writeLog({ log: lines, fresh_log: fresh }) {
  // A screen reader is told of new lines, but not the whole log again.
  log.setAttribute("aria-live", fresh ? "off" : "polite");
  if (fresh) log.replaceChildren();
  log.append(...lines.map(logLine));
  while (log.children.length > MOST_LOG_LINES) log.firstChild.remove();
}

function showTip() {
  const tip = stage.querySelector("[data-tip]");
  if (tip) tip.hidden = recall(`tip/${tip.dataset.tip}`) !== null;
}

// Called as a move is sent. If it is accepted, its tip is learnt and the log so far is old news.
export function beginMove() {
  const tip = stage.querySelector("[data-tip]")?.dataset.tip;
  const lines = log.querySelectorAll(".new");
  return function accepted() {
    if (tip) remember(`tip/${tip}`, "seen");
    for (const each of lines) each.classList.remove("new");
    showTip();
  };
}

function keepFocus() {
  const active = document.activeElement;
  const lost = active === document.body || active.matches("[aria-disabled], [data-skip], #table [role=img]");
  if (byKeyboard && lost) stage.querySelector("[data-hold], #verdict, [data-legal]")?.focus({ preventScroll: true });
}

export function show(frame) {
  const template = document.createElement("template");
  template.innerHTML = frame.html;
  glide(() => {
    morph(table(), template.content.firstElementChild);
    showTip();
    document.dispatchEvent(new Event("parlour:frame"));
  });
  writeLog(frame);
  log.scrollTop = log.scrollHeight;
  keepFocus();
}

// A passing word from the table, with a link to the rule behind it if there is one.
export function say(text, rule) {
  notice.replaceChildren(text);
  if (rule) {
    const href = `/rules/${stage.dataset.game}#${encodeURIComponent(rule)}`;
    notice.append(" ", Object.assign(document.createElement("a"), { href, target: "_blank", text: `Rule ${rule}` }));
  }
  clearTimeout(say.timer);
  say.timer = setTimeout(hush, 8000);
}

export function hush() {
  notice.replaceChildren();
}

// A drawer that is shut cannot be scrolled, so the log and the chat go to their newest lines as it opens.
const opening = new ResizeObserver((entries) => {
  for (const { target } of entries) target.scrollTop = target.scrollHeight;
});
for (const lines of document.querySelectorAll("#side [role=log]")) opening.observe(lines);

notice.addEventListener("click", ({ target }) => target.closest("a") || hush());
showTip();
