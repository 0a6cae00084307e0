// Makes an element like a newly rendered one while keeping its nodes, and so focus, scrolling and transitions.

import { applyAllVars, applyVars } from "../vars.js";

const keyOf = (node) => node.dataset?.key ?? null;

function copyAttributes(old, fresh) {
  const kept = ["style", ...(fresh.dataset.keep?.split(" ") ?? [])];
  const vars = old.dataset.vars;
  for (const { name } of [...old.attributes]) {
    if (!kept.includes(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (kept.includes(name) && old.hasAttribute(name)) continue;
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.dataset.vars !== vars) applyVars(old);
}

function morphChildren(old, fresh) {
  const keyed = new Map([...old.children].filter(keyOf).map((child) => [keyOf(child), child]));
  const wanted = new Set([...fresh.children].map(keyOf));
  for (const [key, child] of keyed) if (!wanted.has(key)) child.remove();

  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const key = keyOf(child);
    let match = key ? keyed.get(key) : next;
    keyed.delete(key);
    if (match && (keyOf(match) !== key || match.nodeName !== child.nodeName)) match = null;
    if (!match) {
      old.insertBefore(child, next);
      if (child.dataset) {
        applyVars(child);
        applyAllVars(child);
      }
      continue;
    }
    // Passing over what stands before a match, rather than moving the match, lets it keep its focus.
    while (key && next !== match && next && !keyOf(next)) {
      const passed = next;
      next = next.nextSibling;
      passed.remove();
    }
    if (match === next) next = next.nextSibling;
    else old.insertBefore(match, next);
    morph(match, child);
  }
  while (next) {
    const surplus = next;
    next = next.nextSibling;
    surplus.remove();
  }
}

export function morph(old, fresh) {
  if (!old.dataset) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  copyAttributes(old, fresh);
  morphChildren(old, fresh);
}
