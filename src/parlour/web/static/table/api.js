// What a game's own table.js may use.

import { keyFor, postJson } from "../once.js";
import { sendAnswer } from "./answers.js";
import { isBehind, skip } from "./reel.js";
import { beginMove, hush, say, stage, table } from "./screen.js";

export { onHint } from "./hints.js";
export { offerLoupe } from "./loupe.js";
export { glide, pace } from "./motion.js";
export { say };

// Calls back now, and after every frame.
export function onFrame(callback) {
  document.addEventListener("parlour:frame", callback);
  callback();
}

// Asks the server for something on behalf of the seat. Gives its reply, or undefined after saying why not.
export async function request(
  verb,
  body = {},
  seat = table().dataset.seat ?? table().dataset.device,
  key = keyFor(verb, body, seat),
) {
  const { prompt } = table().dataset;
  const url = `/t/${stage.dataset.table}/seats/${seat}/${verb}`;
  try {
    // A prompt can be answered only once, so a move is spared the two writes that a key costs.
    const response = await (verb === "answer"
      ? sendAnswer(url, { seat: Number(seat), prompt, ...body })
      : postJson(url, { prompt, ...body }, key));
    const reply = await response.json();
    if (response.ok) return reply;
    say(reply.detail, reply.rule);
  } catch {
    say("The server did not answer. Your game is safe: try again once the table is back.");
  }
}

const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP = { ms: 350, pixels: 24 };
let last = { prompt: null, at: -Infinity };
let lastClick = { prompt: null, at: -Infinity };

// A legal thing with data-confirm asks its question, however its action comes to be sent.
function isConfirmed(action) {
  const asking = stage.querySelector(`[data-legal][data-confirm][data-act="${CSS.escape(action)}"]`);
  return !asking || confirm(asking.dataset.confirm);
}

// Answers the prompt on the screen with an action, or with several parts of one move.
export async function play(...actions) {
  const { prompt } = table().dataset;
  if (!prompt || prompt === last.prompt) return false;
  if (isBehind()) return skip();
  if (!actions.every(isConfirmed)) return false;
  last = { prompt, at: performance.now() };
  skip(); // The result of a person's own move waits for nothing.
  hush();
  const noteAccepted = beginMove();
  stage.setAttribute("aria-busy", "true");
  const accepted = (await request("answer", { actions })) !== undefined;
  stage.removeAttribute("aria-busy");
  if (accepted) noteAccepted();
  else last.prompt = null;
  return accepted;
}

// The second click of a double click must not answer the question that the first brought up.
// A busy device may pass it on late. Not every phone counts taps in `detail`, so a tap is also known by its time and place.
export function isEcho({ detail, x, y }, byTouch = false) {
  const click = { prompt: table().dataset.prompt, at: performance.now(), x, y };
  const since = click.at - lastClick.at;
  const isNear = since < DOUBLE_TAP.ms && Math.hypot(x - lastClick.x, y - lastClick.y) < DOUBLE_TAP.pixels;
  const isRepeat = detail === 2 || (detail > 2 && since < DOUBLE_CLICK_MS) || (byTouch && isNear);
  if (isRepeat && (last.at >= lastClick.at || click.prompt !== lastClick.prompt)) return true;
  lastClick = click;
  return false;
}
