// Sending chat. The box is emptied at once for the next message, and one that fails to go is given back.

import { newKey } from "../once.js";
import { request } from "./api.js";

/** @typedef {{ text: string, key: string }} Message The key stays with it, since a lost reply looks like a failure. */

/** @param {HTMLFormElement} form */
export function openOutbox(form) {
  const box = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
  const outbox = /** @type {HTMLElement} */ (document.getElementById("outbox"));
  /** @type {Message | null} */
  let givenBack = null;
  let queue = Promise.resolve();

  /**
   * @param {Message} message
   * @param {Node} status
   */
  function show({ text }, status) {
    const row = document.createElement("p");
    row.append(Object.assign(document.createElement("span"), { textContent: text }), status);
    outbox.append(row);
    return row;
  }

  /**
   * Puts it in the box, or above the box if that holds something else by now.
   * @param {Message} message
   */
  function giveBack(message) {
    if (!box.value) {
      box.value = message.text;
      givenBack = message;
      return;
    }
    const again = Object.assign(document.createElement("button"), { textContent: "Send again" });
    const row = show(message, again);
    again.addEventListener("click", () => {
      row.remove();
      send(message);
    });
  }

  /**
   * Messages take turns, so that they arrive in order.
   * @param {Message} message
   */
  function send(message) {
    const row = show(message, Object.assign(document.createElement("small"), { textContent: "Sending…" }));
    queue = queue.then(async () => {
      const reply = await request("say", { text: message.text }, undefined, message.key);
      row.remove();
      if (reply === undefined) giveBack(message);
    });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = box.value;
    if (!text.trim()) return;
    box.value = "";
    send(givenBack?.text === text ? givenBack : { text, key: newKey() });
    givenBack = null;
  });
}
