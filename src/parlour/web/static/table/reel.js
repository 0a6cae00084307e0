// Frames arrive faster than they can be followed. This plays them in turn, each for its own time.

import { pace } from "./motion.js";
import { show, writeLog } from "./screen.js";

const queue = [];
let timer = null;
let moreToCome = false;

function next() {
  clearTimeout(timer);
  timer = null;
  while (queue.length && timer === null) {
    const frame = queue.shift();
    const wait = document.hidden ? 0 : frame.pace * pace() * 1000;
    // A frame that the next replaces at once is not worth drawing.
    if (wait === 0 && (queue.length || frame.passing)) writeLog(frame);
    else show(frame);
    if (wait > 0) timer = setTimeout(next, wait);
  }
  document.body.classList.toggle("playing", queue.length > 0 || moreToCome);
}

export const isBehind = () => queue.length > 0;

export function enqueue(frames) {
  queue.push(...frames);
  moreToCome = frames.at(-1).passing;
  if (timer === null) next();
  else document.body.classList.add("playing");
}

export function skip() {
  for (const frame of queue) frame.pace = 0;
  next();
}

export function drop() {
  queue.length = 0;
  moreToCome = false;
  next();
}
