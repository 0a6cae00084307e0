// A connection's first frame is whole. Each later one is new lines, and runs of the lines of the one before.

let lines = [];

export function madeWhole({ html, patch, ...frame }) {
  lines = html?.split("\n") ?? patch.flatMap((part) => (Array.isArray(part) ? lines.slice(...part) : part));
  return { ...frame, html: lines.join("\n") };
}
