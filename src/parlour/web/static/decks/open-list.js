// Opening a deck list's file into a text area. The server turns its bytes into text, as it does a pack's.

const UNREACHABLE = "The server cannot be reached, so the file was not opened. Try again in a moment.";
const PATIENCE_MS = 60_000;

/**
 * @param {string} url
 * @param {File} file
 * @returns {Promise<{ text?: string, warnings?: string[], detail?: string }>}
 */
async function textOf(url, file) {
  const body = new FormData();
  body.set("file", file);
  try {
    const response = await fetch(url, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
    return await response.json();
  } catch {
    return { detail: UNREACHABLE };
  }
}

/**
 * @param {Element} list
 * @param {string[]} messages
 * @param {string} kind
 */
export function showMessages(list, messages, kind) {
  const item = (/** @type {string} */ text) =>
    Object.assign(document.createElement("li"), { className: kind, textContent: text });
  list.replaceChildren(...messages.map(item));
}

/**
 * @param {HTMLInputElement} chooser Its `data-open-list` is the address to ask.
 * @param {HTMLTextAreaElement} area
 * @param {Element} messages
 */
export function openListsWith(chooser, area, messages) {
  let latest = 0;
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    latest += 1;
    const asked = latest;
    showMessages(messages, [`Reading ${file.name}…`], "aside");
    area.ariaBusy = "true";
    const { text, warnings = [], detail = UNREACHABLE } = await textOf(chooser.dataset.openList ?? "", file);
    if (asked !== latest) return;
    area.ariaBusy = null;
    chooser.value = "";
    if (text === undefined) return showMessages(messages, [detail], "problem");
    showMessages(messages, warnings, "caution");
    area.value = text;
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
