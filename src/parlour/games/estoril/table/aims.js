// The targets on the boards. A character with several skills aims one at a time, chosen beside the question.

import { onFrame, onHint, say } from "/static/table/api.js";

let chosen = { prompt: "", verb: "" };

const promptNow = () => document.getElementById("table")?.dataset.prompt ?? "";

/** @param {string} verb */
function aim(verb) {
  if (!document.querySelector(`[data-aim="${verb}"]`)) return;
  chosen = { prompt: promptNow(), verb };
  for (const button of document.querySelectorAll("[data-aim]")) {
    button.ariaPressed = String(button.getAttribute("data-aim") === verb);
  }
  for (const target of document.querySelectorAll(".aims [data-verb]")) {
    target.toggleAttribute("hidden", target.getAttribute("data-verb") !== verb);
  }
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const verb = target.closest("[data-aim]")?.getAttribute("data-aim");
  if (verb) aim(verb);
  // What stands for no action carries its own reason.
  if (target.matches("[data-why]")) say(target.getAttribute("data-why"), target.getAttribute("data-rule"));
});

onFrame(() => chosen.prompt === promptNow() && aim(chosen.verb));
onHint(({ action }) => aim(action.split(" ")[0]));
