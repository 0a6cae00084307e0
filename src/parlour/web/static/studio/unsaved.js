// The browser asks before a page is left with something typed that has not been sent.

const QUESTION = "What you typed on this page has not been saved. Upload without it?";

/** @type {Set<HTMLFormElement>} */
const unsaved = new Set();

/** @param {HTMLFormElement} form Its `data-unsaved` is "already" if it came back refused. */
export function guardUnsaved(form) {
  if (form.dataset.unsaved === "already") unsaved.add(form);
  form.addEventListener("input", () => unsaved.add(form));
  let comesBackUnsaved = false;
  addEventListener("pageshow", () => comesBackUnsaved && unsaved.add(form));
  addEventListener("submit", ({ target, submitter, defaultPrevented }) => {
    comesBackUnsaved = unsaved.has(form) && submitter?.dataset.savesNothing !== undefined;
    const isDeleted = target instanceof HTMLFormElement && target.id === "delete";
    if (!defaultPrevented && (target === form || isDeleted)) unsaved.delete(form);
  });
  addEventListener("beforeunload", (event) => unsaved.has(form) && event.preventDefault());
}

/** For an upload, which would otherwise show as on its way whatever the answer. */
export function mayLeaveUnsaved() {
  if (unsaved.size && !confirm(QUESTION)) return false;
  unsaved.clear();
  return true;
}
