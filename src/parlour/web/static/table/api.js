// What a game's own table.js may use.

import { isBehind, skip } from "./reel.js";
import { beginMove, hush, say, stage, table } from "./screen.js";

export { offerLoupe } from "./loupe.js";
export { glide, pace } from "./motion.js";
export { say };

// Calls back now, and after every frame.
export function onFrame(callback) {
  document.addEventListener("parlour:frame", callback);
  callback();
}

// Asks the server for something on behalf of the seat. Gives its reply, or undefined after saying why not.
export async function request(verb, body = {}, seat = table().dataset.seat ?? table().dataset.device) {
  const { prompt } = table().dataset;
  try {
    const response = await fetch(`/t/${stage.dataset.table}/seats/${seat}/${verb}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ prompt, ...body }),
    });
    const reply = await response.json();
    if (response.ok) return reply;
    say(reply.detail, reply.rule);
  } catch {
    say("The server did not answer. Your game is safe: try again once the table is back.");
  }
}

const DOUBLE_CLICK_MS = 500;
let last = { prompt: null, at: -Infinity };

// Answers the prompt on the screen with an action, or with several parts of one move.
export async function play(...actions) {
  const { prompt } = table().dataset;
  if (!prompt || prompt === last.prompt) return false;
  if (isBehind()) return skip();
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
export const isEcho = (event) => event.detail > 1 && performance.now() - last.at < DOUBLE_CLICK_MS;
