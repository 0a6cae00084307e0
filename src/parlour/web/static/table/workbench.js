// A workbench's tools: sending each of their forms as an edit, and listing what lies where.

import { keyFor, postJson, whileBusy } from "../once.js";
import { onFrame } from "./api.js";
import { morph } from "./morph.js";
import { skip } from "./reel.js";
import { hush, say, stage, table } from "./screen.js";

const RETRY_MS = 3000;
const bench = /** @type {HTMLElement} */ (document.getElementById("bench"));
const contents = /** @type {HTMLElement} */ (document.getElementById("bench-contents"));
const triggers = /** @type {HTMLInputElement} */ (document.getElementById("bench-triggers"));
const url = `/t/${stage?.dataset.table}/workbench`;

/** Every change brings a new question, or ends the game. Passing scenes have none. */
function moment() {
  const { live, prompt } = /** @type {HTMLElement} */ (table()).dataset;
  return live === undefined ? null : (prompt ?? "over");
}

/** @type {string | null} */
let listed = null;
let asking = false;

// One question is out at a time, so answers cannot overtake each other.
async function refresh() {
  const now = moment();
  if (asking || now === null || now === listed) return;
  asking = true;
  const reply = await fetch(url)
    .then((response) => response.json())
    .catch(() => null);
  asking = false;
  if (!reply?.html) return void setTimeout(refresh, RETRY_MS);
  const template = Object.assign(document.createElement("template"), { innerHTML: reply.html });
  const hadFocus = contents.contains(document.activeElement);
  morph(contents, template.content.firstElementChild);
  if (hadFocus && !contents.contains(document.activeElement)) bench.focus({ preventScroll: true });
  listed = now;
  refresh();
}

/** @param {Record<string, unknown>} edit */
async function send(edit) {
  skip();
  hush();
  try {
    const response = await postJson(url, edit, keyFor("workbench", edit));
    if (!response.ok) say((await response.json()).detail);
  } catch {
    say("The server did not answer. Try again once the table is back.");
  }
}

bench.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  const fields = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)));
  whileBusy(button, () => send({ ...fields, verb: button.value, triggers: triggers.checked }));
});

onFrame(refresh);
