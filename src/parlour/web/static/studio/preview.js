// Asks the server what a form would come to if it were saved, and shows the piece and the notes on each field.

import { fieldsOf } from "../once.js";
import { applyAllVars } from "../vars.js";

const PAUSE_MILLISECONDS = 150;
const OFFLINE = "The server cannot be reached, so this has not been checked.";

// A photo is sent once. Later questions carry the small picture that the server made of it.
const smallPictures = new WeakMap();

function asFile(url) {
  return new File([Uint8Array.from(atob(url.split(",")[1]), (char) => char.charCodeAt(0))], "small.webp");
}

async function ask(form) {
  const refusal = (text) => ({ piece: null, notes: { "": [{ kind: "error", text }] } });
  try {
    const [body, photo] = [fieldsOf(form), form.querySelector("[type=file]")?.files[0]];
    if (smallPictures.has(photo)) body.set("picture", smallPictures.get(photo));
    const response = await fetch(form.dataset.preview, { method: "POST", body });
    const answer = await response.json();
    if (photo && answer.picture) smallPictures.set(photo, asFile(answer.picture));
    return response.ok ? answer : refusal(answer.detail);
  } catch {
    return refusal(OFFLINE);
  }
}

/**
 * A button that puts a suggested text into a field, as if it had been typed.
 * @param {HTMLInputElement} field
 * @param {string} text
 */
function useButton(field, text) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "suggestion" });
  button.textContent = `Use “${text}”`;
  button.addEventListener("click", () => {
    field.value = text;
    field.focus();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return button;
}

function showNotes(form, notes) {
  for (const place of form.querySelectorAll("[data-notes]")) {
    const own = notes[place.dataset.notes] ?? [];
    const lines = own.flatMap(({ kind, text, suggestions = [] }) => [
      Object.assign(document.createElement("p"), { className: kind, textContent: text[0].toUpperCase() + text.slice(1) }),
      ...suggestions.map((suggestion) => useButton(form.elements[place.dataset.notes], suggestion)),
    ]);
    // A screen reader would read unchanged notes out again at every key.
    if (place.textContent !== lines.map((line) => line.textContent).join("")) place.replaceChildren(...lines);
    form.elements[place.dataset.notes]?.setAttribute("aria-invalid", own.some((note) => note.kind === "error"));
  }
}

function showPiece(piece) {
  const frame = document.getElementById("preview");
  if (!frame) return;
  frame.classList.toggle("stale", !piece);
  if (piece) frame.innerHTML = piece;
  applyAllVars(frame);
}

export function previewAsTyped(form) {
  let timer;
  let edits = 0;
  let asking = false;

  // One question is out at a time, so answers cannot overtake each other.
  async function refresh() {
    if (asking) return;
    asking = true;
    const asked = edits;
    const { piece, notes } = await ask(form);
    asking = false;
    showPiece(piece);
    showNotes(form, notes);
    if (asked !== edits) refresh();
  }

  form.addEventListener("input", () => {
    edits += 1;
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_MILLISECONDS);
  });
  if ([...form.querySelectorAll("input:not([type=hidden]), textarea")].some((field) => field.value)) refresh();
}
