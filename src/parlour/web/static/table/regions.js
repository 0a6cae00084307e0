// A frame brings only the regions that have changed. Where one stands inside another there is a marker.

const MARKER = /<!--region (.*?)-->/g;

/** @type {Map<string, string>} */
const held = new Map();

/**
 * @param {string} name
 * @returns {string}
 */
const filled = (name) => (held.get(name) ?? "").replace(MARKER, (_, inner) => filled(inner));

/**
 * Gives the frame its `html`. Call it for every frame, in the order in which they came.
 * @template {{ regions: Record<string, string> }} Frame
 * @param {Frame} frame
 */
export function madeWhole(frame) {
  for (const [name, markup] of Object.entries(frame.regions)) held.set(name, markup);
  return { ...frame, html: filled("#table") };
}
