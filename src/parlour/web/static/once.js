// Every form and request carries a key, by which the server knows a repeat of it.

const KEY_FIELD = "once";
const KEY_HEADER = "Parlour-Once";
const PATIENCE_MS = 60_000;
// A page is not told that its form was stopped, or sent to another tab.
const FORM_BUSY_MS = 10_000;

/** `crypto.randomUUID` is missing on plain HTTP, which is how a home network is reached. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {{ request: string, key: string } | null} */
let unanswered = null;

/**
 * A new key, unless the request is the last one over again and that has had no reply.
 * @param {...unknown} parts What makes the request the one that it is.
 */
export function keyFor(...parts) {
  const request = JSON.stringify(parts);
  if (unanswered?.request !== request) unanswered = { request, key: newKey() };
  return unanswered.key;
}

/**
 * Rejects if the server does not answer in time.
 * @param {string} url
 * @param {unknown} body
 * @param {string} [key] Left out for a request that changes nothing.
 */
export async function postJson(url, body, key) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(key && { [KEY_HEADER]: key }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  await response.clone().arrayBuffer(); // A reply that is cut short is no reply.
  if (response.status < 500 && unanswered?.key === key) unanswered = null;
  return response;
}

// The attribute alone would not do, as a redrawn table loses it.
const busyButtons = new WeakSet();

/** @param {Element} button */
export const isBusy = (button) => busyButtons.has(button);

/**
 * @param {Element} button
 * @param {boolean} busy
 */
function markBusy(button, busy) {
  button.ariaBusy = busy ? "true" : null;
  if (busy) busyButtons.add(button);
  else busyButtons.delete(button);
}

/**
 * Shows a button as busy while its job runs. One that is busy already does nothing.
 * @template Result
 * @param {Element} button
 * @param {() => Result} job
 */
export async function whileBusy(button, job) {
  if (isBusy(button)) return;
  markBusy(button, true);
  try {
    return await job();
  } finally {
    markBusy(button, false);
  }
}

/**
 * Takes the key that the server wrote into a page's forms out of them.
 * @param {Document} page
 */
export function takeKey(page) {
  const fields = [...page.querySelectorAll(`input[name=${KEY_FIELD}]`)];
  for (const field of fields) field.remove();
  return fields[0]?.getAttribute("value");
}

/**
 * A form's fields without the key, for a question about the form that is not its sending.
 * @param {HTMLFormElement} form
 */
export function fieldsOf(form) {
  const fields = new FormData(form);
  fields.delete(KEY_FIELD);
  return fields;
}

/**
 * What is typed into a form that is on its way would be lost with the page, so its fields take nothing more.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {() => void} Makes the form as it was.
 */
function showSending(form, button) {
  /** @type {NodeListOf<HTMLInputElement | HTMLTextAreaElement>} */
  const fields = form.querySelectorAll("input:read-write, textarea:read-write");
  /** @param {boolean} sending */
  const mark = (sending) => {
    for (const field of fields) field.readOnly = sending;
    if (button) markBusy(button, sending);
  };
  mark(true);
  const timer = setTimeout(mark, FORM_BUSY_MS, false);
  return () => {
    clearTimeout(timer);
    mark(false);
  };
}

let formSent = false;

/** A reload would overtake the reply to this page's own form, and show the thing that it deleted as missing. */
export function reloadUnlessLeaving() {
  if (!formSent) location.reload();
}

/** Gives the page's key to every form that is posted, including those that are drawn later. */
export function keyForms() {
  let key = takeKey(document) ?? newKey();
  let restore = () => {};
  /**
   * @param {EventTarget | null} target
   * @returns {target is HTMLFormElement}
   */
  const isPosted = (target) => target instanceof HTMLFormElement && target.matches("[method=post]");

  addEventListener("formdata", ({ target, formData }) => isPosted(target) && formData.set(KEY_FIELD, key));
  addEventListener("submit", ({ target, submitter, defaultPrevented }) => {
    if (defaultPrevented || !isPosted(target)) return;
    restore();
    formSent = true;
    restore = showSending(target, submitter);
  });
  // Somebody who comes back to the page and sends a form again means it.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    key = newKey();
    formSent = false;
    restore();
  });
}
