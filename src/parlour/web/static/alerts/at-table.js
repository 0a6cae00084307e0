// When a table chimes or notifies. It goes by what the page shows, and so tells nothing more.

import { onFrame } from "../table/api.js";
import { onLookingChange } from "./looking.js";
import { clearNotification, notifyUnlessPushed } from "./notifications.js";
import { chime } from "./sounds.js";
import "./switches.js";

const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
const tableId = stage.dataset.table ?? "";
const marks = () => /** @type {HTMLElement} */ (stage.firstElementChild).dataset;
const ownSeat = () => Number(marks().seat ?? marks().device);

/** Whether others have had a go since the last alert. One turn can have many questions, and is told of once. */
let othersMoved = false;
let wasAsked = false;
let wasOver = "over" in marks();
/** @type {string | undefined} */
let lastChat;

/** @param {{ log: { seat: number | null }[], fresh_log: boolean }[]} frames As they arrive, for not all are shown. */
export function noteFrames(frames) {
  const lines = frames.flatMap((frame) => (frame.fresh_log ? [] : frame.log));
  othersMoved ||= lines.some(({ seat }) => seat !== null && seat !== ownSeat());
}

/** @param {{ seat: number }[]} chat */
export function noteChat(chat) {
  const said = JSON.stringify(chat);
  if (lastChat !== undefined && said !== lastChat && chat.at(-1)?.seat !== ownSeat()) chime("chat");
  lastChat = said;
}

/**
 * @param {"turn" | "end"} sound
 * @param {string} title
 */
function announce(sound, title) {
  chime(sound);
  const body = stage.querySelector("h1")?.textContent ?? "";
  if ("device" in marks()) notifyUnlessPushed({ title, body, table: tableId });
}

onFrame(() => {
  if (!("live" in marks())) return;
  const [yours, over] = ["yours" in marks(), "over" in marks()];
  const asked = stage.querySelector(".request .primary") !== null;
  if (over && !wasOver) announce("end", "The game is over");
  else if (asked && !wasAsked) announce("turn", "A request needs your answer");
  else if (yours && othersMoved) announce("turn", "Your turn");
  [othersMoved, wasAsked, wasOver] = [!yours, asked, over];
});

onLookingChange(() => clearNotification(tableId));
clearNotification(tableId);
