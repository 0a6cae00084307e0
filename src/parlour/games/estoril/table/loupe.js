// A tile enlarged, with what its symbols do, and the small print of a board or a mission.

import { offerLoupe } from "/static/table/api.js";

const HOLDERS = "#table :is(.cell:not(.rewards), .stand, .tile)";
const PICKABLE = "[data-act], [data-instead]";
const symbolOf = (use) => use.getAttribute("href");
const line = (className, textContent) => Object.assign(document.createElement("p"), { className, textContent });
const wordsOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
const pictureOf = (piece) => [...piece.querySelectorAll(".scenery")].map((picture) => picture.cloneNode());
/** @param {Element} piece */
const asidesOf = (piece) => [...piece.querySelectorAll(".asides > *")].map((words) => line(words.className, wordsOf(words)));

offerLoupe({
  pieceAt: (element) => element.closest(HOLDERS)?.querySelector(".name")?.closest(".tile"),
  // A tap reads a tile when it can mean nothing else.
  opensOnTap: (tile) => !tile.matches(PICKABLE) && !tile.closest(".cell")?.querySelector(".aims"),
  enlarged(tile) {
    const copy = Object.assign(document.createElement("div"), { className: "tile" });
    copy.append(tile.firstElementChild.cloneNode(true));
    const skills = [...tile.querySelectorAll(".skills use")].map(symbolOf);
    const keys = [...document.querySelectorAll(".primer .key")];
    const help = keys.filter((line) => skills.includes(symbolOf(line.querySelector("use"))));
    return [copy, ...help.map((line) => line.cloneNode(true))];
  },
});

offerLoupe({
  pieceAt: (element) => element.closest(".sites .plaque"),
  opensOnTap: () => true,
  enlarged: ({ children: [number, title, effect], parentElement: board }) => [
    ...pictureOf(board),
    line("heading", `#${wordsOf(number)} ${wordsOf(title)}`),
    line("", wordsOf(effect)),
    ...asidesOf(board),
  ],
});

offerLoupe({
  pieceAt: (element) => element.closest(".missions li"),
  opensOnTap: () => true,
  enlarged(mission) {
    const [name, aim] = mission.querySelector(".aim-of").childNodes;
    return [
      ...pictureOf(mission),
      line("heading", wordsOf(name)),
      line("", `${wordsOf(aim)} at the end.`),
      line("", `So far: ${[...mission.querySelectorAll(".measure")].map(wordsOf).join(", ")}.`),
      ...asidesOf(mission),
    ];
  },
});
