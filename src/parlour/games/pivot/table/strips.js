// Rows of cards that scroll: marking the ends that hide more, and bringing into view what matters.

import { onFrame } from "/static/table/api.js";

/** In rising order of interest. */
const SOUGHT = [".known", ".thing:is(.stirred, .aimed), .lifted", ":is(.picking, .asked) [data-legal]"];
const MARGIN_PIXELS = 22;
const SLACK_PIXELS = 2;

/**
 * What each lane last held of each kind, so that a frame does not undo the player's own scrolling.
 * @type {WeakMap<Element, string[]>}
 */
const shown = new WeakMap();

/**
 * Which ends hide cards. It goes by the layout, since a card that is gliding in would count as overflow.
 * @param {HTMLElement} lane
 */
function endsOf(lane) {
  const parts = [...lane.children].filter((part) => part instanceof HTMLElement);
  const width = Math.max(0, ...parts.map((part) => part.offsetLeft + part.offsetWidth));
  if (width <= lane.clientWidth + SLACK_PIXELS) return "";
  const [before, after] = [lane.scrollLeft, width - lane.clientWidth - lane.scrollLeft];
  return `${before > SLACK_PIXELS ? "before" : ""} ${after > SLACK_PIXELS ? "after" : ""}`;
}

/** @param {HTMLElement[]} lanes */
function markEnds(lanes) {
  const ends = lanes.map(endsOf);
  lanes.forEach((lane, place) => {
    lane.parentElement?.setAttribute("data-more", ends[place]);
    if (ends[place]) lane.tabIndex = 0;
    else lane.removeAttribute("tabindex");
  });
}

/**
 * @param {HTMLElement} lane
 * @param {HTMLElement} card
 */
function scrollToCard(lane, card) {
  let left = -lane.scrollLeft;
  /** @type {Element | null} */
  let part = card;
  for (; part instanceof HTMLElement && part !== lane; part = part.offsetParent) left += part.offsetLeft;
  const beyond = Math.max(0, left + card.offsetWidth + MARGIN_PIXELS - lane.clientWidth);
  lane.scrollLeft += Math.min(beyond, left - MARGIN_PIXELS);
}

/** @param {HTMLElement} lane */
function showWhatIsNew(lane) {
  const found = SOUGHT.map((selector) => [...lane.querySelectorAll(selector)]);
  const names = found.map((cards) =>
    cards.map((card) => card.getAttribute("data-key") ?? card.textContent).join(),
  );
  const [card] =
    found.findLast((cards, kind) => cards.length && names[kind] !== shown.get(lane)?.[kind]) ?? [];
  shown.set(lane, names);
  if (card instanceof HTMLElement) scrollToCard(lane, card);
}

/** To be called after whatever may have changed what a strip holds, or whether it is shown. */
export function arrangeStrips() {
  const lanes = [...document.querySelectorAll(".lane")].filter((lane) => lane instanceof HTMLElement);
  markEnds(lanes);
  for (const lane of lanes) if (lane.hasAttribute("tabindex")) showWhatIsNew(lane);
}

// Measuring waits for the next paint, since frames can come faster than a crowded table is laid out.
let waiting = 0;
onFrame(() => {
  cancelAnimationFrame(waiting);
  waiting = requestAnimationFrame(arrangeStrips);
});
addEventListener("resize", arrangeStrips);
document.addEventListener(
  "scroll",
  ({ target }) => target instanceof HTMLElement && target.matches(".lane") && markEnds([target]),
  true,
);
