// Whether somebody is looking at this page. Nobody is notified of a table that they have in front of them.

export const isLooking = () => !document.hidden && document.hasFocus();

/** @param {() => void} callback Called whenever that may have changed. */
export function onLookingChange(callback) {
  document.addEventListener("visibilitychange", callback);
  addEventListener("focus", callback);
  addEventListener("blur", callback);
}
