// A tile enlarged, with what its symbols do.

import { offerLoupe } from "/static/table/api.js";

const HOLDERS = "#table :is(.cell:not(.rewards), .stand, .tile)";
const symbolOf = (use) => use.getAttribute("href");

offerLoupe({
  pieceAt: (element) => element.closest(HOLDERS)?.querySelector(".name")?.closest(".tile"),
  enlarged(tile) {
    const copy = Object.assign(document.createElement("div"), { className: "tile" });
    copy.append(tile.firstElementChild.cloneNode(true));
    const skills = [...tile.querySelectorAll(".skills use")].map(symbolOf);
    const keys = [...document.querySelectorAll(".primer .key")];
    const help = keys.filter((line) => skills.includes(symbolOf(line.querySelector("use"))));
    return [copy, ...help.map((line) => line.cloneNode(true))];
  },
});
