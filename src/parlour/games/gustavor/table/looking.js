// Looking rather than moving: a small card is enlarged, and a pile or a chest says why it cannot be picked.

import { offerLoupe, say } from "/static/table/api.js";

const READABLE_PIXELS = 96;

offerLoupe({
  /** @param {Element} element */
  pieceAt(element) {
    const card = element.closest("#table .card:not(.back)");
    return card && (card.clientWidth < READABLE_PIXELS || card.querySelector(".shrunk, .flavour, .credits"))
      ? card
      : null;
  },
  /** @param {Element} card */
  enlarged(card) {
    const copy = Object.assign(document.createElement("div"), { className: card.className });
    copy.classList.remove("offered", "hinted");
    copy.append(...card.cloneNode(true).childNodes);
    return [copy];
  },
  /** @param {Element} card */
  opensOnTap: (card) => card.matches("[role=img]") && !card.closest("[data-act], [data-why]"),
});

document.addEventListener("click", ({ target }) => {
  const thing = target instanceof Element && !target.closest("[data-act]") && target.closest("[data-why]");
  if (thing) say(thing.getAttribute("data-why"), thing.getAttribute("data-rule"));
});
