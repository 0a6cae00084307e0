// A card of the desk or of an offer, enlarged to its whole face.

import { offerLoupe } from "/static/table/api.js";

offerLoupe({
  /** @param {Element} target */
  pieceAt: (target) => target.closest(":is(.desk, .offer) .card"),
  /** @param {Element} card */
  enlarged(card) {
    const whole = Object.assign(document.createElement("div"), { className: card.className });
    whole.append(...[...card.querySelectorAll(".face")].map((face) => face.cloneNode(true)));
    return [whole];
  },
});
