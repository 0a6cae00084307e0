// The coach's hint, said in words and shown on the board.

import { say, stage } from "./screen.js";

/** @typedef {{ prompt: string, action: string, then: string[], label: string, chance: number }} Hint */

/** @type {((hint: Hint) => string | void)[]} */
const listeners = [];

/**
 * Calls back with each hint. A string that the callback returns is said in place of the hint's label.
 * @param {(hint: Hint) => string | void} callback
 */
export function onHint(callback) {
  listeners.push(callback);
}

/** @param {Hint} hint */
export function showHint(hint) {
  if (hint.prompt !== document.getElementById("table")?.dataset.prompt) return;
  for (const old of document.querySelectorAll(".hinted")) old.classList.remove("hinted");
  const marked = [...(stage?.querySelectorAll(`[data-act="${CSS.escape(hint.action)}"]`) ?? [])];
  for (const each of marked) each.classList.add("hinted");
  const label =
    listeners.map((callback) => callback(hint)).find((words) => typeof words === "string") ?? hint.label;
  document.querySelector(".hinted:not(svg *)")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  say(
    `The coach suggests: ${label}. Your chance of winning is then about ${Math.round(hint.chance * 100)}%.`,
    "",
  );
}
