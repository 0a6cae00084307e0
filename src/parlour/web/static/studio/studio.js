// The studio's pages ask for each behaviour with a data attribute.

import { openListsWith } from "../decks/open-list.js";
import { reloadUnlessLeaving } from "../once.js";
import { previewAsTyped } from "./preview.js";
import { guardUnsaved, mayLeaveUnsaved } from "./unsaved.js";

const POLL_MILLISECONDS = 600;

function uploadAtOnce(form) {
  const status = form.querySelector("[role=status]");
  const invitation = status.textContent;
  const send = () => {
    if (!mayLeaveUnsaved()) return form.reset();
    form.ariaBusy = "true";
    const files = [...form.querySelectorAll("[type=file]")].flatMap((input) => [...input.files]);
    const megabytes = Math.round(files.reduce((sum, file) => sum + file.size, 0) / 1e6);
    status.textContent = megabytes ? `Sending and reading ${megabytes} MB…` : "Reading it…";
    form.requestSubmit();
  };
  form.addEventListener("change", (event) => event.target.files.length && send());
  form.addEventListener("dragleave", () => form.classList.remove("hovered"));
  form.addEventListener("dragover", (event) => {
    event.preventDefault();
    form.classList.add("hovered");
  });
  form.addEventListener("drop", (event) => {
    event.preventDefault();
    form.classList.remove("hovered");
    if ([...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      status.textContent = "For a folder, use its button";
    } else if (event.dataTransfer.files.length) {
      form.querySelector("input").files = event.dataTransfer.files;
      send();
    }
  });
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    form.reset();
    form.ariaBusy = null;
    status.textContent = invitation;
  });
}

async function follow(bar) {
  const response = await fetch(bar.dataset.follow).catch(() => null);
  if (response?.status === 404) return reloadUnlessLeaving();
  if (response?.ok) {
    const { played, planned, live } = await response.json();
    if (!live) return location.reload();
    Object.assign(bar, { max: planned, value: played });
    const counts = `${played.toLocaleString("en")} of ${planned.toLocaleString("en")}`;
    document.getElementById("played").textContent = `${counts} ${bar.dataset.unit ?? "games"}`;
  }
  setTimeout(follow, POLL_MILLISECONDS, bar);
}

document.querySelectorAll("[data-unsaved]").forEach(guardUnsaved);
document.querySelectorAll("[data-upload]").forEach(uploadAtOnce);
document.querySelectorAll("[data-preview]").forEach(previewAsTyped);
document.querySelectorAll("[data-follow]").forEach(follow);

const fileNotes = document.getElementById("file-notes");
if (fileNotes) openListsWith(document.querySelector("[data-open-list]"), document.getElementById("list"), fileNotes);

for (const button of document.querySelectorAll("[data-fill]")) {
  button.addEventListener("click", () => {
    const field = document.getElementById(button.dataset.fill);
    field.value = button.value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

for (const time of document.querySelectorAll("time[data-seconds]")) {
  time.textContent = new Date(time.dataset.seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

if (["#share", "#co-designers"].includes(location.hash)) {
  document.getElementById("share")?.showPopover();
  if (location.hash !== "#share") document.querySelector(location.hash)?.scrollIntoView();
}
