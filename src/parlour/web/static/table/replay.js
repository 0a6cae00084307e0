// Stepping through a finished game, and fetching its review.

import { pace } from "./motion.js";
import { line, say, show, stage } from "./screen.js";

const [slider, view, run, reviewed, review] = ["step", "view", "run", "reviewed", "review"].map((id) =>
  document.getElementById(id),
);
const base = `/t/${stage.dataset.table}`;
const isRunning = () => run.getAttribute("aria-pressed") === "true";
let latest = 0;
let timer = null;
let placeTimer = null;

// The address holds the place, for a reload or a link. Browsers limit how often it changes: some by throwing.
function keepPlace() {
  const place = `?${new URLSearchParams({ step: slider.value, view: view.value, review: reviewed.value })}`;
  clearTimeout(placeTimer);
  if (location.search === place) return;
  placeTimer = setTimeout(keepPlace, 1000);
  try {
    history.replaceState(null, "", place);
  } catch {}
}

function choose(select, value) {
  if ([...select.options].some((option) => option.value === value)) select.value = value;
}

async function goTo(step) {
  clearTimeout(timer);
  slider.value = step;
  const asked = ++latest;
  const response = await fetch(`${base}/replay/${slider.value}?view=${view.value}`).catch(() => null);
  if (asked !== latest) return;
  if (!response?.ok) return say("That step could not be fetched. Try again.");
  const frame = await response.json();
  show(frame);
  Object.assign(stage.dataset, { step: slider.value, view: view.value });
  keepPlace();
  document.getElementById("play-on").elements.moves.value = frame.moves;
  if (slider.value === slider.max) run.setAttribute("aria-pressed", false);
  if (isRunning()) timer = setTimeout(() => goTo(slider.valueAsNumber + 1), 100 + frame.pace * pace() * 1000);
}

async function fetchReview() {
  if (review.closest("[hidden]")) return;
  const seat = reviewed.value;
  review.replaceChildren(line("The coach is going over the game…", ""));
  const response = await fetch(`${base}/review/${seat}`).catch(() => null);
  const text = await response?.text();
  if (seat !== reviewed.value) return;
  if (response?.ok) review.innerHTML = text;
  else review.replaceChildren(line("The coach is busy. Reload the page to ask again.", ""));
}

document.addEventListener("click", ({ target }) => {
  const { step, go, view: seat } = target.closest("button[data-step], [data-go]")?.dataset ?? {};
  if (step) goTo(slider.valueAsNumber + Number(step));
  if (go) {
    view.value = seat;
    document.body.classList.remove("side-open");
    goTo(go);
  }
});

addEventListener("keydown", ({ key, target }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step && !target.matches("input, select")) goTo(slider.valueAsNumber + step);
});

run.addEventListener("click", () => {
  run.setAttribute("aria-pressed", !isRunning());
  goTo(isRunning() && slider.value === slider.max ? 0 : slider.value);
});
slider.addEventListener("input", () => goTo(slider.value));
view.addEventListener("change", () => goTo(slider.value));
reviewed.addEventListener("change", fetchReview);
reviewed.addEventListener("change", keepPlace);

// Until now a click would have been lost.
for (const control of document.getElementById("reel").children) control.disabled = false;

const place = new URLSearchParams(location.search);
choose(view, place.get("view"));
choose(reviewed, place.get("review"));
goTo(Number.parseInt(place.get("step")) || 0);
fetchReview();
