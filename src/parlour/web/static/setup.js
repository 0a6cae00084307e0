// Shows only the seats, names and decks that the choices so far call for.

import { fieldsOf } from "./once.js";

const form = document.getElementById("setup");

function show(element, wanted) {
  if (element) element.hidden = element.disabled = !wanted;
}

function update() {
  for (const row of form.querySelectorAll(".seat-row")) {
    const seat = Number(row.dataset.seat);
    const kind = form.elements[`seat-${seat}`].value;
    row.hidden = seat >= Number(form.elements.players.value);
    show(form.elements[`name-${seat}`], kind === "here");
    show(form.elements[`deck-${seat}`], kind !== "friend");
  }
}

form.addEventListener("change", (event) => {
  update();
  // A pack has its own starter decks, so the form is fetched again with the choices kept.
  if (event.target.name === "pack") location.search = new URLSearchParams(fieldsOf(form));
});
update();
