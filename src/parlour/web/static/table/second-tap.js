// By touch, a piece with data-second-tap is read before it is spent: the first tap shows it, and a second picks it.

import { recall, remember } from "../memory.js";
import { canEnlarge, hideLoupe, pinLoupe } from "./loupe.js";

const PIECES = "#table [data-legal][data-second-tap]";
const TOLD = "tip/long-press";

/** @type {{ piece: Element, meaning: string } | null} */
let tapped = null;

/**
 * A frame can give an element to another piece or question, so a tap holds only while all this stays the same.
 * @param {Element} piece
 */
function meaningOf(piece) {
  const attributes = ["data-act", "data-second-tap", "aria-label"].map((name) => piece.getAttribute(name));
  return JSON.stringify([document.getElementById("table")?.dataset.prompt, ...attributes]);
}

function forget() {
  if (!tapped) return;
  tapped.piece.removeAttribute("data-tapped");
  tapped = null;
  hideLoupe();
}

/** @param {Element} piece */
function captionOf(piece) {
  const caption = Object.assign(document.createElement("button"), {
    className: "second-tap primary",
    textContent: `Tap again to ${piece.getAttribute("data-second-tap")}.`,
  });
  caption.addEventListener("click", () => {
    forget();
    piece.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  });
  if (canEnlarge(piece) && recall(TOLD) === null) {
    const textContent = "Press and hold any piece to read it.";
    caption.append(Object.assign(document.createElement("small"), { textContent }));
    remember(TOLD, "seen");
  }
  return caption;
}

/**
 * Takes note of a click, and says whether it was a first tap, which has shown its piece and must do no more.
 * @param {Element} target
 * @param {boolean} byTouch
 */
export function isFirstTap(target, byTouch) {
  if (target.closest(".second-tap")) return false;
  const piece = byTouch ? target.closest(PIECES) : null;
  const isSecond = piece === tapped?.piece;
  forget();
  if (!piece || isSecond) return false;
  tapped = { piece, meaning: meaningOf(piece) };
  piece.setAttribute("data-tapped", "");
  pinLoupe(piece, captionOf(piece), forget);
  return true;
}

document.addEventListener("parlour:frame", () => {
  if (!tapped?.piece.matches(PIECES) || meaningOf(tapped.piece) !== tapped.meaning) forget();
  else tapped.piece.setAttribute("data-tapped", "");
});
