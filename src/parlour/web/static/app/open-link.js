// Opens a pasted invitation or seat link in the installed app.

const form = /** @type {HTMLFormElement} */ (document.getElementById("open-link"));
const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("link"));

const isOurs = () => input.value.startsWith(`${location.origin}/`);

input.addEventListener("input", () =>
  input.setCustomValidity(isOurs() ? "" : `Paste a link to ${location.host}.`),
);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (isOurs()) location.assign(input.value);
});
