// What was typed into a form that ends on an error page is there again after that page's "Go back".

const SENT = "parlour/sent";
const WANTED = "parlour/wanted";
const CHOOSERS = "input[name][type=file]:not([multiple], [webkitdirectory])";
// A secret is never stored, and a radio button's value is not what was typed.
const FIELDS =
  "input[name]:not([type=hidden], [type=file], [type=password], [type=radio]), textarea[name], select[name]";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** @param {HTMLFormElement} form */
const fieldsIn = (form) => [.../** @type {NodeListOf<Field>} */ (form.querySelectorAll(FIELDS))];

/** @param {HTMLFormElement} form */
const choosersIn = (form) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(CHOOSERS)),
];

/** @param {Field} field */
function isChanged(field) {
  if (field instanceof HTMLSelectElement) return !field.selectedOptions[0]?.defaultSelected;
  if (field instanceof HTMLInputElement && field.checked !== field.defaultChecked) return true;
  return field.value !== field.defaultValue;
}

/**
 * Where storage is switched off or full, a form comes back as the server draws it.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {}
}

/**
 * Only what was changed is kept, so that it cannot undo what somebody else has saved meanwhile.
 * @param {HTMLFormElement} form
 */
function note(form) {
  const changes = fieldsIn(form)
    .filter(isChanged)
    .map((field) => [
      field.name,
      "checked" in field && field.type === "checkbox" ? field.checked : field.value,
    ]);
  const files = choosersIn(form).map((chooser) => chooser.files?.[0]?.name ?? "");
  const sent = JSON.stringify({ action: form.action, changes: Object.fromEntries(changes), files });
  withStorage((storage) => storage.setItem(SENT, sent));
}

/** @param {{ action: string, changes: Record<string, string | boolean>, files?: string[] }} sent */
function fillIn({ action, changes, files = [] }) {
  const form = [...document.forms].find((each) => each.action === action);
  for (const field of form ? fieldsIn(form) : []) {
    if (!Object.hasOwn(changes, field.name)) continue;
    const change = changes[field.name];
    Object.assign(field, typeof change === "boolean" ? { checked: change } : { value: change });
  }
  // No page can choose a file for its user.
  for (const [place, chooser] of (form ? choosersIn(form) : []).entries()) {
    if (!files[place]) continue;
    const textContent = `${files[place]} was not kept. Choose it again if you want it.`;
    const reminder = Object.assign(document.createElement("p"), { className: "problem", textContent });
    chooser.after(reminder);
    chooser.addEventListener("change", () => reminder.remove());
  }
  if (form?.dataset.unsaved === "") form.dataset.unsaved = "already";
}

export function keepWhatWasTyped() {
  addEventListener("submit", ({ target, defaultPrevented }) => {
    if (!defaultPrevented && target instanceof HTMLFormElement) note(target);
  });
  withStorage((storage) => {
    const back = document.querySelector("[data-back]");
    const [sent, wanted] = [storage.getItem(SENT), storage.getItem(WANTED)];
    storage.removeItem(WANTED);
    if (!back) storage.removeItem(SENT);
    if (sent) back?.addEventListener("click", () => storage.setItem(WANTED, sent));
    if (wanted) fillIn(JSON.parse(wanted));
  });
}
