// Picking a pile, or a card that cannot be used, says why.

import { play, say } from "/static/table/api.js";

const NOT_ASKED =
  "You can play a card in your turn, or when you are asked to answer. Hold asks at every chance.";

// While it is captured, since the loupe keeps a click on an unusable card from going further.
document.addEventListener(
  "click",
  ({ target }) => {
    if (!(target instanceof Element)) return;
    const reason = target.closest("[data-why]");
    const refused = target.closest(":is(.thing, .choice, .play)[aria-disabled]");
    const isWaiting = document.querySelector("#table[data-seat]:not([data-prompt], [data-over]) .playmats");
    if (reason) say(reason.getAttribute("data-why"), reason.getAttribute("data-rule"));
    else if (refused) play(refused.getAttribute("data-act"));
    else if (isWaiting && target.closest(".held .choice, .near .thing")) say(NOT_ASKED, "P18");
  },
  true,
);
