/** The table of Cats Back Home. */

import { el, patch, preload, seatBadge, seatsFromBottom } from "../../common/index.js";
import { art } from "./cards.js";
import { Choice } from "./choice.js";
import { fit, heightNeeded } from "./fit.js";
import { garden } from "./garden.js";
import { lawn } from "./lawn.js";
import { wayHome } from "./puzzle.js";
import { endTurn, opponent, piles, tray } from "./seats.js";
import { SHOWS } from "./show.js";
import { DIRECTIONS } from "./squares.js";
import { handOf, isPuzzle, viewOf } from "./view.js";

/** @typedef {import("../../common/types.js").Scene} Scene */

const LEAST_OPEN_CARD = 8;
/** @type {Record<string, string | undefined>} By type of event. */
const PICTURES = {
  dealt: "back-footprint",
  boxed: "box",
  unboxed: "box",
  "u-turned": "u-turn",
  cleared: "map",
};

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
function layOut(scene, choice) {
  const [bottom, ...others] = seatsFromBottom(scene);
  const { kitten } = viewOf(scene);
  const ground = kitten ? garden(scene, kitten, choice) : lawn(scene, choice);
  const [middle, hand] = [el("div", { class: "middle" }, ground), tray(scene, bottom, choice)];
  if (isPuzzle(scene))
    return el("div", { class: "home-table puzzle" }, middle, wayHome(scene), hand);
  const classes = [
    "home-table",
    !kitten && "mapless",
    others.some((seat) => handOf(scene, seat)) && "open-hands",
  ];
  const opponents = others.map((seat) => opponent(scene, seat));
  return el(
    "div",
    { class: classes, "data-opponents": others.length },
    el("div", { class: "opponents" }, opponents),
    middle,
    piles(scene),
    el("div", { class: "me" }, seatBadge(scene, bottom)),
    hand,
    scene.viewer !== null && scene.held.length > 0 && endTurn(choice),
  );
}

/** @param {HTMLElement} box */
function fitHands(box) {
  const tap = Number.parseFloat(getComputedStyle(box).getPropertyValue("--tap"));
  const own = box.querySelector(".tray .hand");
  if (own instanceof HTMLElement) {
    box.style.setProperty("--hand", `${heightNeeded(own, tap)}px`);
    fit(own, tap);
  }
  for (const open of box.querySelectorAll(".player .hand")) {
    if (open instanceof HTMLElement) fit(open, LEAST_OPEN_CARD);
  }
}

/**
 * @param {HTMLElement} box
 * @param {import("../../common/types.js").Frame} frame
 * @returns {import("../../common/types.js").Table}
 */
export function mount(box, frame) {
  /** @type {import("./choice.js").Picked} */
  let picked = {};
  let decision = "";
  preload(DIRECTIONS.flatMap((way) => [art(`figure-${way}`), art(`small-${way}`), art(way)]));

  /** @param {Scene} scene */
  function render(scene) {
    const now = `${scene.step} ${scene.viewer}`;
    if (now !== decision) picked = {};
    decision = now;
    const choice = new Choice(scene, frame, picked, (taps, byKey) => {
      const focused = document.activeElement?.getAttribute("data-key");
      picked = taps;
      render(scene);
      const next = '.middle [data-state="ready"], .spending .row-footprint [data-state="ready"]';
      const stop = box.querySelector(byKey ? next : `[data-key="${focused}"]`);
      if (stop instanceof HTMLElement) stop.focus();
    });
    patch(box, [layOut(scene, choice)]);
    fitHands(box);
    frame.prompt(choice.prompt);
  }

  return {
    render,
    illustrate({ type, card, deck, roll }) {
      if (type === "helped") return ["common/icon-fair"];
      if (type === "rolled") return [art(`die-${roll}`)];
      if (type === "laid") return [art(card)];
      const name = PICTURES[type] ?? (deck && `back-${deck}`);
      return name ? [art(name)] : [];
    },
    async animate(event, next) {
      await SHOWS[event.type]?.(box, event, next);
    },
  };
}
