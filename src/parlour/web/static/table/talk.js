// Chat, and who is at the table.

import { onFrame } from "./api.js";
import { openOutbox } from "./outbox.js";
import { line, stage } from "./screen.js";

const chat = document.getElementById("chat");
let present = [];
let heard = null;

function markPresence() {
  for (const mark of stage.querySelectorAll(".presence")) {
    const here = present.includes(Number(mark.closest("[data-seat]").dataset.seat));
    mark.dataset.here = here;
    mark.textContent = here ? "here" : "away";
  }
}

function messageLine({ seat, name, text }) {
  const paragraph = line(` ${text}`, `seat-${seat}`);
  paragraph.prepend(Object.assign(document.createElement("b"), { textContent: name }));
  return paragraph;
}

export function showTalk(talk) {
  present = talk.present;
  markPresence();
  document.getElementById("spectators").textContent = talk.spectators ? `${talk.spectators} watching` : "";
  const said = JSON.stringify(talk.chat);
  if (said === heard) return;
  if (heard !== null && !document.body.classList.contains("side-open")) document.body.classList.add("unread");
  heard = said;
  const lines = talk.chat.map(messageLine);
  const continues = [...chat.children].every((shown, place) => shown.isEqualNode(lines[place]));
  if (continues) chat.append(...lines.slice(chat.children.length));
  else chat.replaceChildren(...lines);
  chat.scrollTop = chat.scrollHeight;
}

document.querySelectorAll("#say").forEach(openOutbox);

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-toggle=side-open]")) document.body.classList.remove("unread");
});

onFrame(markPresence);
