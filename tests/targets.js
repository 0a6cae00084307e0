// Judges the things that can be picked at a table, for targets.py.

const LEAST_PIXELS = 32;
const TARGETS = "#table :is([data-legal], .answers button)";
const PARTS = "#table > *, :popover-open, body > *";
const AXES = /** @type {const} */ ([
  { start: "left", end: "right", overflow: "overflowX", scroll: "scrollLeft" },
  { start: "top", end: "bottom", overflow: "overflowY", scroll: "scrollTop" },
]);

/**
 * The elements that can clip this one, from the inside out.
 * @param {Element} element
 * @returns {Element[]}
 */
function holdersOf(element) {
  const parent = element.parentElement;
  if (!parent || parent === document.body || getComputedStyle(element).position === "fixed") return [];
  return [parent, ...holdersOf(parent)];
}

/**
 * Scrolls only what a finger could scroll, and says whether the target is then cut off.
 * @param {Element} target
 */
function isClippedAfterScrolling(target) {
  return AXES.map(({ start, end, overflow, scroll }) => {
    let [from, to] = [-Infinity, Infinity];
    let hidden = 0;
    for (const holder of [...holdersOf(target), document.body]) {
      const kind = getComputedStyle(holder)[overflow];
      if (kind === "visible") continue;
      const [port, before] = [holder.getBoundingClientRect(), target.getBoundingClientRect()];
      const scrolls = kind === "auto" || kind === "scroll";
      if (scrolls && (before[start] < port[start] || before[end] > port[end])) {
        const by = (before[start] + before[end] - port[start] - port[end]) / 2;
        holder.scrollTo({ [start]: holder[scroll] + by, behavior: "instant" });
      }
      const box = target.getBoundingClientRect();
      const length = Math.min(to, box[end] - box[start]) - Math.max(from, 0);
      [from, to] = [Math.max(from, port[start] - box[start]), Math.min(to, port[end] - box[start])];
      const left = Math.min(to, box[end] - box[start]) - Math.max(from, 0);
      const fillsPort = scrolls && left >= port[end] - port[start] - 1;
      if (!fillsPort) hidden += (length - left) / (box[end] - box[start]);
    }
    return hidden > 0.1;
  }).includes(true);
}

/**
 * Whether a tap lands on the target all along a line of the least length through a point.
 * @param {(x: number, y: number) => boolean} hits
 * @param {number[]} point
 * @param {number[]} direction
 */
function hasRoom(hits, [x, y], [right, down]) {
  /** @param {number} pixels */
  const hitsAt = (pixels) => hits(x + right * pixels, y + down * pixels);
  const half = LEAST_PIXELS / 2 - 1;
  if (hitsAt(half) && hitsAt(-half)) return true;
  let [ahead, behind] = [0, 0];
  while (ahead < 2 * half && hitsAt(ahead + 1)) ahead++;
  while (ahead + behind < 2 * half && hitsAt(-behind - 1)) behind++;
  return ahead + behind >= 2 * half;
}

/**
 * Pieces may overlap as a fan does, if enough of each shows, its middle too, where people aim.
 * Another part of the frame may not lie on them.
 * @param {Element} target
 */
function faultOf(target) {
  if (!target.checkVisibility({ visibilityProperty: true })) return "hidden";
  const { width, height } = target.getBoundingClientRect();
  if (Math.min(width, height) < LEAST_PIXELS - 0.5)
    return `tiny: ${Math.round(width)} × ${Math.round(height)} px`;
  if (isClippedAfterScrolling(target)) return "clipped";

  const box = target.getBoundingClientRect();
  const shares = [0.5, 0.15, 0.85];
  const points = shares.flatMap((across) =>
    shares.map((down) => [box.x + across * width, box.y + down * height]),
  );
  /** @type {(x: number, y: number) => boolean} */
  const hits = (x, y) => target.contains(document.elementFromPoint(x, y));
  const covers = points
    .map(([x, y]) => document.elementsFromPoint(x, y))
    .filter((stack) => !target.contains(stack[0]) && stack.some((each) => target.contains(each)))
    .map(([top]) => top);
  const foreign = covers.find((cover) => cover.closest(PARTS) !== target.closest(PARTS));
  /** @param {number[]} point */
  const isRoomy = (point) =>
    hits(point[0], point[1]) && hasRoom(hits, point, [1, 0]) && hasRoom(hits, point, [0, 1]);
  if (!foreign && hits(points[0][0], points[0][1]) && points.some(isRoomy)) return "";
  const cover = foreign ?? covers[0];
  return cover
    ? `covered by <${cover.localName} class="${cover.classList}">`
    : "tiny: too little of it takes a tap";
}

/**
 * Every target with its fault, if it has one. One that a pan may cure has the drag that moves it to the middle.
 * @param {string | null} pans A selector for what pans when it is dragged.
 */
export function judge(pans) {
  return [...document.querySelectorAll(TARGETS)]
    .filter((target) => target.matches("[data-legal]") || target.checkVisibility())
    .map((target) => {
      const scrolls = holdersOf(target).map((holder) => ({
        holder,
        left: holder.scrollLeft,
        top: holder.scrollTop,
      }));
      const fault = faultOf(target);
      for (const { holder, left, top } of scrolls) holder.scrollTo({ left, top, behavior: "instant" });
      const [action, key, label] = ["data-act", "data-key", "aria-label"].map((name) =>
        target.getAttribute(name),
      );
      const name = [action, key, label ?? target.textContent?.trim()].filter(Boolean).join(" / ");
      const map = pans && /^(clipped|covered)/.test(fault) && target.closest(pans)?.getBoundingClientRect();
      const box = target.getBoundingClientRect();
      const drag = map && { map: map.toJSON(), x: box.x + box.width / 2, y: box.y + box.height / 2 };
      return { name, action, fault, drag };
    });
}
