// Keeps the list of seats current, and goes to the table when the game starts.

import { Socket } from "./socket.js";

const tableId = document.querySelector("[data-table]").dataset.table;
let seated = null;

new Socket(tableId, {
  async onMessage({ lobby, frames }) {
    if (frames) return location.replace(`/t/${tableId}?since=last-move`);
    if (!lobby || JSON.stringify(lobby) === seated) return;
    seated = JSON.stringify(lobby);
    const page = new DOMParser().parseFromString(await (await fetch(`/t/${tableId}`)).text(), "text/html");
    const [shown, fresh] = [document, page].map((each) => each.getElementById("places"));
    if (fresh && fresh.innerHTML !== shown.innerHTML) shown.replaceChildren(...fresh.childNodes);
  },
});
