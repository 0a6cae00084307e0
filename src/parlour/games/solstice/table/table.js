// Ties the map's scripts to the frames, and decides what a click that is on no action means.

import { onFrame, play, say } from "/static/table/api.js";
import { boxRound, keepInSight, map, pixels, placeOf, pointAt, redraw, show, showTargets } from "./camera.js";
import "./gestures.js";
import "./loupe.js";
import "./pointing.js";
import { all, one } from "./offering.js";
import { clickWhilePlacing, frameBerths, resumePlacing } from "./placing.js";
import { atTheHelm, clickWhileSailing, frameVoyages, glideShips, resumeSailing } from "./sailing.js";

const FINGER_PIXELS = 22;
const SPACE_RADIUS = 28;
const stage = document.getElementById("stage");

let frameQuestion = () => show();
let framedFor = null;
let tileInstead = null;
let lastSecret = "";
let lastTray = null;

// Each phase brings its own tray, which is first in a phone's strip and last in a column.
function showTray() {
  const [tray, shelves] = [one(".tray"), one(".shelves")];
  if (tray && tray !== lastTray) shelves.scrollTo(0, tray.offsetTop > shelves.offsetTop + 8 ? shelves.scrollHeight : 0);
  lastTray = tray;
}

// What a spy saw or a thief took would otherwise be only in the log, which a phone keeps shut.
function tellSecret() {
  const { secret } = one(".heavens").dataset;
  if (secret && secret !== lastSecret) say(secret);
  lastSecret = secret;
}

function frameTargets() {
  const targets = all(".target[data-legal]");
  const news = all("[data-news]");
  if (targets.length) showTargets(targets.map(placeOf), 90);
  else show(news.length ? boxRound(news.map(placeOf), 60) : null);
}

function nearest(elements, click, within) {
  const point = pointAt(click.x, click.y);
  const distances = elements.map((element) => {
    const { e, f } = map().getScreenCTM().inverse().multiply(element.getScreenCTM());
    return Math.hypot(e - point.x, f - point.y);
  });
  const least = Math.min(...distances);
  return within(least) ? elements[distances.indexOf(least)] : null;
}

function spaceUnder(click) {
  const ship = click.target.closest(".ship");
  if (ship) return ship.dataset.at;
  const tile = click.target.closest(".laid");
  const space = tile && nearest([...tile.querySelectorAll("[data-space]")], click, (units) => units < SPACE_RADIUS);
  return space && tile.dataset.cell + space.dataset.space;
}

// A near miss picks its target. Otherwise the server says why that is no move, or the thing says what it is.
function clickAstray(click) {
  const space = spaceUnder(click);
  const isSailing = Boolean(one("[data-voyages]"));
  const targets = all(".target[data-act][data-legal]");
  const meant = !(isSailing && space) && nearest(targets, click, (units) => pixels(units) < FINGER_PIXELS);
  const verb = isSailing ? `sail ${atTheHelm()}` : one("[data-astray]")?.dataset.astray;
  const thing = click.target.closest(".ship, .placed, .levy, .laid");
  if (meant) play(meant.dataset.act);
  else if (one(".preview") && thing?.dataset.cell) play(`place ${thing.dataset.cell} 0`);
  else if (one(".preview") && click.target.dataset.closed) play(`place ${click.target.dataset.closed} 0`);
  else if (verb && space && !(isSailing && thing.matches(".ship"))) play(`${verb} ${space}`);
  else if (thing) say(thing.querySelector("title").textContent);
}

stage.addEventListener("click", (click) => {
  const { target } = click;
  if (target.closest("[data-act]")) return;
  if (one(".preview") && clickWhilePlacing(click)) return;
  if (one("[data-voyages]") && clickWhileSailing(click)) return;
  if (target.closest(".star-map")) return clickAstray(click);

  const seat = target.closest(".seats .seat");
  const rival = seat && one(`[data-legal][data-act="player ${Number(seat.dataset.seat) + 1}"]`);
  if (rival) rival.click();
  else if (seat && !one(".choices")) one("#rivals").showPopover();
});

// Picking another tile while placing one backs out of the move, and begins it again.
stage.addEventListener("click", ({ target }) => {
  const other = target.closest("[data-instead]");
  if (!other) return;
  tileInstead = other.dataset.instead;
  one("[data-do=back]")?.click();
});

stage.addEventListener("focusin", ({ target }) => {
  if (target.matches(".target:focus-visible")) keepInSight(boxRound([placeOf(target)], 40));
});

onFrame(() => {
  const { prompt } = stage.firstElementChild.dataset;
  const [isPlacing, isSailing] = [resumePlacing(prompt), resumeSailing()];
  frameQuestion = isPlacing ? frameBerths : isSailing ? frameVoyages : frameTargets;
  if (!prompt || prompt !== framedFor) frameQuestion();
  framedFor = prompt;
  glideShips();
  tellSecret();
  showTray();
  const tile = all(".drawn[data-legal]").find(({ dataset }) => dataset.act === tileInstead);
  if (tile) setTimeout(() => tile.click());
  if (!one("[data-instead]")) tileInstead = null;
});

new ResizeObserver(() => {
  redraw();
  frameQuestion();
}).observe(one(".board"));
