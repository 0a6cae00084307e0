// Asking the server. The builder is marked busy for as long as any answer is awaited.

import { applyAllVars } from "../vars.js";
import { builder, opened, sketch } from "./deck.js";

const UNREACHABLE = "The server cannot be reached. Your deck is still here: try again in a moment.";
const trouble = document.getElementById("trouble");
let awaited = 0;

export async function post(path, body) {
  const response = await fetch(`/decks/${opened.game}${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => null);
  const isJson = response?.headers.get("Content-Type")?.includes("json");
  if (!response?.ok) throw new Error(isJson ? (await response.json()).detail : UNREACHABLE);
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
