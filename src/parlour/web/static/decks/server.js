// Asking the server. The builder is marked busy for as long as any answer is awaited.

import { postJson } from "../once.js";
import { applyAllVars } from "../vars.js";
import { builder, opened, sketch } from "./deck.js";

const UNREACHABLE = "The server cannot be reached. Your deck is still here: try again in a moment.";
const trouble = document.getElementById("trouble");
let awaited = 0;

// What it throws has `refused` if the server is known to have changed nothing.
export async function post(path, body, key) {
  const response = await postJson(`/decks/${opened.game}${path}`, body, key).catch(() => null);
  const isJson = response?.headers.get("Content-Type")?.includes("json");
  if (!response?.ok) {
    const error = new Error(isJson ? (await response.json()).detail : UNREACHABLE);
    throw Object.assign(error, { refused: response?.status < 500 });
  }
  return isJson ? response.json() : response.text();
}

export const ask = (question, more = {}) => post(`/bench/${question}`, { ...sketch(), ...more });

// Runs a job, and shows why if it fails.
export async function attempt(job) {
  awaited += 1;
  builder.ariaBusy = "true";
  try {
    await job();
  } catch (error) {
    trouble.textContent = error.message;
    trouble.showPopover();
  } finally {
    awaited -= 1;
    if (!awaited) builder.ariaBusy = null;
  }
}

// However often it is called while the job runs, the job runs once more. So answers never cross.
export function oneAtATime(job) {
  let running = false;
  let wanted = false;
  return () => {
    wanted = true;
    if (running) return;
    running = true;
    attempt(async () => {
      try {
        while (wanted) {
          wanted = false;
          await job();
        }
      } finally {
        running = false;
      }
    });
  };
}

export function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  applyAllVars(template.content);
  return [...template.content.children];
}
