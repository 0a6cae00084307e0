// The deck as text, in and out.

import { whileBusy } from "../once.js";
import { countOf, deck, replaceCards } from "./deck.js";
import { ask, attempt } from "./server.js";

const panel = document.getElementById("import");
const form = panel.querySelector("form");
const problems = document.getElementById("import-problems");

function listed(problem) {
  const item = document.createElement("li");
  item.className = "problem";
  item.textContent = problem;
  return item;
}

async function readList(adding) {
  const text = form.elements.text.value;
  const { cards, problems: found } = await ask("read", { cards: {}, text });
  problems.replaceChildren(...found.map(listed));
  form.elements.text.ariaInvalid = found.length ? "true" : null;
  if (found.length) return form.elements.text.focus();
  const read = Object.entries(cards);
  replaceCards(adding ? new Map([...deck.cards, ...read.map(([name, count]) => [name, countOf(name) + count])]) : read);
  if (form.elements.text.value === text) panel.hidePopover();
}

// Notepad and Excel save as UTF-16 or Windows-1252 as readily as UTF-8.
function decoded(bytes) {
  const marked = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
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

form.querySelector("[type=file]").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) form.elements.text.value = decoded(new Uint8Array(await file.arrayBuffer()));
  target.value = "";
});
