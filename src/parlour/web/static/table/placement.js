// Where the loupe goes while a piece waits for its second tap.

const GAP_PIXELS = 8;
const SHRINKINGS = [1, 0.85, 0.7, 0.55];

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function sharedArea(one, other) {
  const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/**
 * Places on the screen for something of this size: round the piece, round the hand, and along the edges.
 * @param {DOMRect} piece
 * @param {number} width
 * @param {number} height
 */
function placesRound(piece, width, height) {
  const hand = document.querySelector("#table > .hand")?.getBoundingClientRect() ?? piece;
  /** @type {(value: number, most: number) => number} */
  const within = (value, most) => Math.max(GAP_PIXELS, Math.min(value, most - GAP_PIXELS));
  const lefts = [piece, hand].flatMap((box) => [box.left - width - GAP_PIXELS, box.right + GAP_PIXELS]);
  const tops = [piece, hand].flatMap((box) => [box.top - height - GAP_PIXELS, box.bottom + GAP_PIXELS]);
  return [piece.x + (piece.width - width) / 2, ...lefts, 0, innerWidth].flatMap((left) =>
    [...tops, piece.y + (piece.height - height) / 2, 0].map(
      (top) =>
        new DOMRect(within(left, innerWidth - width), within(top, innerHeight - height), width, height),
    ),
  );
}

/**
 * Keeps the loupe off the piece, narrowing it if need be, and off as many other legal things as it can.
 * @param {HTMLElement} loupe
 * @param {Element} piece
 */
export function placeClearOf(loupe, piece) {
  const own = piece.getBoundingClientRect();
  const others = [
    ...document.querySelectorAll("#table :is([data-legal], [data-drag], .answers button, .clock)"),
  ].map((each) => each.getBoundingClientRect());
  /** @param {DOMRect} place */
  const cost = (place) =>
    1000 * sharedArea(place, own) +
    others.reduce((sum, other) => sum + sharedArea(place, other), 0) +
    Math.hypot(place.x + place.width / 2 - own.x, place.y + place.height / 2 - own.y);

  const fullWidth = loupe.offsetWidth;
  for (const shrinking of SHRINKINGS) {
    loupe.style.maxWidth = `${fullWidth * shrinking}px`;
    const places = placesRound(own, loupe.offsetWidth, loupe.offsetHeight);
    const best = places.reduce((one, other) => (cost(other) < cost(one) ? other : one));
    Object.assign(loupe.style, { left: `${best.x}px`, top: `${best.y}px` });
    if (best.bottom <= innerHeight && sharedArea(best, own) === 0) return;
  }
}
