// The deck as text, in and out.

import { whileBusy } from "../once.js";
import { countOf, deck, replaceCards } from "./deck.js";
import { openListsWith, showMessages } from "./open-list.js";
import { ask, attempt } from "./server.js";

const panel = document.getElementById("import");
const form = panel.querySelector("form");
const problems = document.getElementById("import-problems");
const notes = document.getElementById("import-notes");

async function readList(adding) {
  if (form.elements.text.ariaBusy) return;
  const text = form.elements.text.value;
  const { cards, problems: found, warnings = [] } = await ask("read", { cards: {}, text });
  showMessages(problems, found.length ? [...found, ...warnings] : [], "problem");
  form.elements.text.ariaInvalid = found.length ? "true" : null;
  if (found.length) return form.elements.text.focus();
  const read = Object.entries(cards);
  replaceCards(adding ? new Map([...deck.cards, ...read.map(([name, count]) => [name, countOf(name) + count])]) : read);
  showMessages(notes.querySelector("ul"), warnings, "");
  notes.hidden = !warnings.length;
  if (form.elements.text.value === text) panel.hidePopover();
  if (warnings.length) document.querySelector("[data-side=deck]").click();
  if (warnings.length) notes.focus();
}

export function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([document.getElementById("list").value], { type: "text/plain" }));
  link.download = `${deck.name.trim() || "deck"}.txt`;
  link.click();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(() => whileBusy(event.submitter, () => readList(event.submitter.value === "add")));
});

openListsWith(form.querySelector("[type=file]"), form.elements.text, problems);
notes.querySelector("button").addEventListener("click", () => (notes.hidden = true));
if (location.hash === "#import") panel.showPopover();
