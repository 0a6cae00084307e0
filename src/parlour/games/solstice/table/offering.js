// The server draws everything that could be picked, and the scripts here offer part of it at a time.

export const all = (selector) => [...document.querySelectorAll(`#table ${selector}`)];
export const one = (selector) => document.querySelector(`#table ${selector}`);

export function offer(element, isOffered) {
  element.toggleAttribute("data-legal", isOffered);
  element.setAttribute("tabindex", isOffered ? "0" : "-1");
}

// A click that Enter or Space made.
export const isByKey = (click) => click.detail === 0;
