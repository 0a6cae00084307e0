// Saving the deck, and all that needs it saved: sharing, playing and printing.

import { newKey } from "../once.js";
import { changed, deck, onChange, opened, sketch } from "./deck.js";
import { post } from "./server.js";

const DRAFT = "parlour/deck";
const summary = (name, cards, pack) => JSON.stringify([name, [...cards].sort(), pack]);
const now = () => summary(deck.name, deck.cards, opened.packToSave);
const isOwn = () => Boolean(opened.id) && opened.mine;
const isChanged = () => now() !== lastSaved;
let lastSaved = summary(deck.name, deck.cards, opened.savedPack);
let saving = Promise.resolve();
let unconfirmed = null;
let leaving = false;

function standing() {
  if (isChanged()) return "Not saved";
  if (!opened.mine) return "Shared with you";
  if (!opened.id) return "";
  return opened.shared ? "Saved, shared" : "Saved";
}

function showStanding() {
  const shared = isOwn() && opened.shared;
  const facts = { own: isOwn(), shared, private: !shared };
  for (const element of document.querySelectorAll("[data-when]")) element.hidden = !facts[element.dataset.when];
  document.getElementById("saved").textContent = standing();
  document.querySelector("[data-do=save] span").textContent = opened.mine ? "Save" : "Save a copy";
  document.getElementById("link").value = opened.links + opened.id;
  document.getElementById("delete").action = `/decks/${opened.game}/${opened.id}/delete`;
}

async function deliver(version) {
  const { anew, sent, typedName, key } = (unconfirmed = version);
  const { id, name, was } = await post(anew ? "" : `/${opened.id}`, sent, key).catch((error) => {
    if (error.refused) unconfirmed = null;
    throw error;
  });
  unconfirmed = null;
  Object.assign(opened, { id, was, mine: true, shared: opened.shared && !anew });
  if (deck.name === typedName) deck.name = name;
  lastSaved = summary(name, Object.entries(sent.cards), sent.pack);
  history.replaceState(null, "", `/decks/${opened.game}/${id}`);
  changed();
}

// A save whose reply was lost may have counted, so it is sent again under its key before any later one.
async function send(asCopy) {
  const earlier = unconfirmed;
  if (earlier) await deliver(earlier);
  const copying = asCopy && !earlier?.copying;
  const sent = { ...sketch(), pack: opened.packToSave, was: opened.was };
  if (copying && isOwn()) sent.name = `Copy of ${sent.name}`;
  await deliver({ copying, anew: copying || !isOwn(), sent, typedName: deck.name, key: newKey() });
}

// Saves take turns, so that a double click makes one deck.
export function save(asCopy = false) {
  saving = saving.catch(() => {}).then(() => send(asCopy));
  return saving;
}

export async function share(shared) {
  await save();
  opened.shared = (await post(`/${opened.id}/share`, { shared }, newKey())).shared;
  showStanding();
  document.querySelector(shared ? "[data-copy=link]" : "[data-do=share]").focus();
}

async function savedId() {
  if (!isOwn() || isChanged()) await save();
  return opened.id;
}

export async function play() {
  const form = document.getElementById("play");
  form.elements.deck.value = opened.id && !isChanged() ? opened.id : await savedId();
  form.submit();
}

export async function playWithFriends() {
  location.assign(`/new/${opened.game}?${new URLSearchParams({ pack: opened.pack, "deck-0": await savedId() })}`);
}

export async function print() {
  const wanted = new URLSearchParams({ deck: await savedId(), backs: true });
  location.assign(`/studio/${opened.game}/${opened.pack || "stand-in"}/print?${wanted}`);
}

// What is not saved waits in this tab, for a reload or a change of pack.
function keepDraft() {
  try {
    const draft = { path: location.pathname, name: deck.name, cards: [...deck.cards], was: opened.was };
    sessionStorage.setItem(DRAFT, JSON.stringify(draft));
  } catch {
    return false;
  }
  return true;
}

function takeDraft() {
  try {
    const draft = JSON.parse(sessionStorage.getItem(DRAFT));
    sessionStorage.removeItem(DRAFT);
    return draft?.path === location.pathname ? draft : null;
  } catch {
    return null;
  }
}

function switchPack(pack) {
  leaving = keepDraft();
  location.search = new URLSearchParams({ pack, draft: "" });
}

export function openKeeping() {
  const [arrival] = performance.getEntriesByType("navigation");
  const draft = takeDraft();
  if (draft && (arrival?.type !== "navigate" || new URLSearchParams(location.search).has("draft"))) {
    Object.assign(deck, { name: draft.name, cards: new Map(draft.cards) });
    opened.was = draft.was;
  }
  onChange(showStanding);
  document.getElementById("pack").addEventListener("change", ({ target }) => switchPack(target.value));
  document.addEventListener("submit", (event) => (leaving = event.target.id === "delete" && !event.defaultPrevented));
  addEventListener("beforeunload", (event) => !leaving && isChanged() && event.preventDefault());
  addEventListener("pagehide", () => isChanged() && keepDraft());
}
