// The second click of a double click does not press a button again, nor fall on whatever has taken its place.

import { isBusy } from "./once.js";

// A button that is meant to be pressed quickly, again and again, has `data-repeats`.
const ACTS_ONCE = "form button:not([type=button]), button[form], [data-do]:not([data-repeats])";
const DOUBLE_TAP_MS = 300;
const SAME_SPOT_PIXELS = 24;

export function ignoreSecondClicks() {
  /** @type {{ click: MouseEvent, button: Element | null } | null} */
  let first = null;
  let byTouch = false;

  /**
   * @param {MouseEvent} click
   * @param {Element} target
   */
  function isSecond(click, target) {
    if (!first) return click.detail > 1; // The first click brought this page up.
    if (!first.button || !click.detail) return false;
    if (click.detail > 1) return true;
    if (Math.hypot(click.x - first.click.x, click.y - first.click.y) > SAME_SPOT_PIXELS) return false;
    // Not every browser counts taps.
    if (byTouch && click.timeStamp - first.click.timeStamp < DOUBLE_TAP_MS) return true;
    // On a slow link, the socket can redraw the page long before the reply comes.
    return isBusy(first.button) && !first.button.contains(target);
  }

  /** @param {MouseEvent} click */
  function check(click) {
    if (!click.isTrusted || !(click.target instanceof Element)) return;
    if (isSecond(click, click.target)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      first = { click, button: click.target.closest(ACTS_ONCE) };
    }
  }

  /** @param {PointerEvent} event */
  function notePointer({ pointerType }) {
    byTouch = pointerType === "touch";
  }

  addEventListener("pointerdown", notePointer, true);
  addEventListener("click", check, true);
}
