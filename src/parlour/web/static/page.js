// Small behaviours that any page asks for with a data attribute.

import { recall, remember } from "./memory.js";
import { keyForms } from "./once.js";
import { ignoreSecondClicks } from "./second-click.js";
import { keepWhatWasTyped } from "./typed.js";
import { applyAllVars } from "./vars.js";

applyAllVars(document);
keyForms();
ignoreSecondClicks();
keepWhatWasTyped();

for (const input of document.querySelectorAll("[data-remember]")) {
  input.value ||= recall(input.dataset.remember) ?? "";
  input.addEventListener("input", () => remember(input.dataset.remember, input.value));
}

// A secret that works more than once is taken out of the address bar, and so out of bookmarks and shared tabs.
function readFragment() {
  for (const input of document.querySelectorAll("[data-from-fragment]")) {
    if (!location.hash.slice(1)) return;
    input.value = location.hash.slice(1);
    if (input.dataset.fromFragment === "secret") history.replaceState(history.state, "", location.pathname);
  }
}
readFragment();
addEventListener("hashchange", readFragment);

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("click", async (event) => {
  const toggle = event.target.closest("[data-toggle]");
  if (toggle) document.body.classList.toggle(toggle.dataset.toggle);

  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const input = document.getElementById(button.dataset.copy);
  input.select();
  // The clipboard's own interface is missing on plain HTTP, which is how a home network is reached.
  await (navigator.clipboard?.writeText(input.value) ?? document.execCommand("copy"));
  button.lastChild.textContent = " Copied";
});
