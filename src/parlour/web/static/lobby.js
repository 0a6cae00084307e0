// Keeps the list of seats current, and goes to the table when the game starts.

import { notifyUnlessPushed } from "./alerts/notifications.js";
import "./alerts/switches.js";
import { takeKey } from "./once.js";
import { Socket } from "./socket.js";

const tableId = document.querySelector("[data-table]").dataset.table;
let seated = null;

new Socket(tableId, {
  async onMessage({ lobby, frames }) {
    if (frames && document.querySelector("[data-notify]")) {
      const body = document.querySelector("h1").textContent;
      await notifyUnlessPushed({ title: "The game has started", body, table: tableId }).catch(() => {});
    }
    if (frames) return location.replace(`/t/${tableId}?since=last-move`);
    if (!lobby || JSON.stringify(lobby) === seated) return;
    seated = JSON.stringify(lobby);
    const page = new DOMParser().parseFromString(await (await fetch(`/t/${tableId}`)).text(), "text/html");
    takeKey(page);
    const [shown, fresh] = [document, page].map((each) => each.getElementById("places"));
    if (fresh && fresh.innerHTML !== shown.innerHTML) shown.replaceChildren(...fresh.childNodes);
    const [form, freshForm] = [document, page].map((each) => each.querySelector(".joining"));
    if (!freshForm || form.hidden === freshForm.hidden) return;
    form.hidden = freshForm.hidden;
    document.getElementById("freed").textContent = form.hidden ? "" : "Your seat has been freed. You can take one again.";
  },
});
