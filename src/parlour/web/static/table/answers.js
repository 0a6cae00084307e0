// An answer goes over the table's socket, or by POST if that is down or silent. A prompt counts only once.

import { postJson } from "../once.js";

const PATIENCE_MS = 5000;
const ANSWERED_ALREADY = 409;

/** @typedef {{ prompt: string, status: number, detail?: string, rule?: string }} Reply */
/** @typedef {{ send(text: string): boolean, connect(): void }} Line */

/** @type {Line | null} */
let line = null;
/** @type {Map<string, (reply: Reply | null) => void>} By prompt. */
const awaited = new Map();

/** @param {Line | null} socket The one to answer over, or null once it is down. */
export function answerOver(socket) {
  line = socket;
  if (!socket) for (const settle of awaited.values()) settle(null);
}

/** @param {Reply} reply */
export const noteReply = (reply) => awaited.get(reply.prompt)?.(reply);

/**
 * @param {string} prompt
 * @returns {Promise<Reply | null>} Null if none comes.
 */
function replyTo(prompt) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => awaited.get(prompt)?.(null), PATIENCE_MS);
    awaited.set(prompt, (reply) => {
      clearTimeout(timer);
      awaited.delete(prompt);
      resolve(reply);
    });
  });
}

/**
 * Gives the response that the POST route would, and rejects if the server cannot be reached.
 * @param {string} url
 * @param {{ seat: number, prompt: string, actions: string[] }} answer
 */
export async function sendAnswer(url, answer) {
  if (awaited.has(answer.prompt) || !line?.send(JSON.stringify(answer))) return postJson(url, answer);
  const reply = await replyTo(answer.prompt);
  if (reply) return new Response(JSON.stringify(reply), { status: reply.status });
  const response = await postJson(url, answer);
  if (response.status === ANSWERED_ALREADY) return new Response("null");
  line?.connect(); // The answer never arrived, so the socket is dead without knowing it.
  return response;
}
