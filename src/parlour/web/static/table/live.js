// A table in play: its connection, and the buttons of the frame.

import { noteChat, noteFrames } from "../alerts/at-table.js";
import { keyFor, postJson, whileBusy } from "../once.js";
import { Socket } from "../socket.js";
import { answerOver, noteReply } from "./answers.js";
import { onFrame, request } from "./api.js";
import { setServerTime } from "./attention.js";
import { showHint } from "./hints.js";
import "./input.js";
import { pace } from "./motion.js";
import { drop, enqueue, skip } from "./reel.js";
import { madeWhole } from "./regions.js";
import { hush, say, stage, table } from "./screen.js";
import { showTalk } from "./talk.js";

const MOST_CHAT_LINES = 100;
const offline = document.getElementById("offline");
const recap = document.getElementById("recap");
const dialog = document.getElementById("dialog");

// These hold for the next connection only.
let since = new URLSearchParams(location.search).get("since");
let holder = null;
history.replaceState(null, "", location.pathname);

let lastReceived = {};

function receive(frames) {
  // Only a page that starts afresh can have missed anything.
  const [first] = frames;
  recap.hidden = lastReceived.passing || first.passing || !first.fresh_log || !first.log.some((line) => line.new);
  lastReceived = frames.at(-1);
  if (first.interrupts) {
    drop();
    hush();
    dialog.close();
  }
  enqueue(frames.map(madeWhole));
}

// The server draws passing scenes only for a page that will show them.
const showsScenes = () => !document.hidden && pace() > 0;
let animated;

function reportScenes() {
  if (animated !== showsScenes() && socket.send(animated ? "still" : "animated")) animated = !animated;
}

let chat = [];

function hear(talk) {
  chat = talk.fresh_chat ? talk.chat : [...chat, ...talk.chat].slice(-MOST_CHAT_LINES);
  noteChat(chat);
  showTalk({ ...talk, chat });
}

const socket = new Socket(stage.dataset.table, {
  query() {
    const seat = holder ?? table().dataset.seat;
    animated = showsScenes();
    const query = { animated, ...(since && { since }), ...(seat && { seat }) };
    since = holder = null;
    return query;
  },
  onOpen: reportScenes,
  onMessage({ frames, talk, now, reply }) {
    if (reply) noteReply(reply);
    if (now) setServerTime(now);
    if (frames) noteFrames(frames);
    if (frames) receive(frames);
    if (talk) hear(talk);
  },
  onState(online, reason) {
    answerOver(online ? socket : null);
    document.body.classList.toggle("connected", online);
    offline.textContent = online ? "" : `Offline. Reconnecting… ${reason ?? ""}`;
  },
});

document.addEventListener("visibilitychange", reportScenes);
document.getElementById("pace").addEventListener("change", reportScenes);

function showDialog({ html }) {
  dialog.innerHTML = html;
  dialog.showModal();
}

async function invite() {
  document.getElementById("menu").hidePopover();
  const response = await fetch(`/t/${stage.dataset.table}/invitation`).catch(() => null);
  if (response?.ok) showDialog(await response.json());
  else say("The server did not answer. Try again.");
}

async function carryOut(button) {
  const { do: verb, confirm: question, for: seat } = button.dataset;
  if (question && !confirm(question)) return;
  document.getElementById("menu").hidePopover();
  skip();
  if (verb === "hint") say("The coach is thinking…");
  const reply = await whileBusy(button, () => request(verb, {}, seat));
  if (reply && verb === "hint") showHint(reply);
  if (reply && verb === "link") showDialog(reply);
}

async function uncover(button) {
  const seat = button.dataset.hold;
  if (button.closest(".hand-over[data-news]")) {
    const response = await postJson(`/t/${stage.dataset.table}/uncover`, {}, keyFor("uncover")).catch(() => null);
    if (!response?.ok) return say("The server did not answer. Try again.");
  }
  holder = seat;
  socket.connect();
}

stage.addEventListener("click", ({ target }) => {
  if (target.closest("[data-do]")) carryOut(target.closest("[data-do]"));
  if (target.closest("[data-skip]")) skip();
  if (target.closest("[data-invite]")) invite();
  if (target.closest("[data-hold]")) uncover(target.closest("[data-hold]"));
});

stage.addEventListener("change", ({ target }) => {
  if (target.dataset.order) request("orders", { orders: { [target.dataset.order]: target.value } });
});

addEventListener("keydown", ({ key, defaultPrevented }) => {
  if (key !== "Escape" || defaultPrevented || document.querySelector(":popover-open, dialog[open]")) return;
  const back = stage.querySelector("[data-do=back]");
  if (back) carryOut(back);
  else skip();
});

recap.addEventListener("click", () => {
  since = "last-move";
  document.body.classList.remove("side-open");
  drop();
  socket.connect();
});

let lastNotice;
onFrame(() => {
  const { news, over, live } = table().dataset;
  const notice = [news, table().dataset.notice].filter(Boolean).join(" ");
  if (over !== undefined) recap.hidden = true;
  if (live === undefined) return;
  if (notice && notice !== lastNotice) say(notice);
  lastNotice = notice;
});
