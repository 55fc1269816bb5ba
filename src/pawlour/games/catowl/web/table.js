/** Catowl's table: Count!, Remember! and Snatch! */

import { el, fill, picture } from "../../common/index.js";
import { Board } from "./board.js";
import { SHOWS } from "./events.js";
import { BACK, diePicture, movePicture, preloadPieces } from "./pieces.js";

await preloadPieces();

/**
 * What to do now, for someone who cannot read.
 * @param {import("./pieces.js").Scene} scene
 */
function promptPictures({ view, actors, held, seats }) {
  if (view.over) return ["common/icon-trophy"];
  if (view.phase === "study") return ["common/icon-eye", "common/icon-clock"];
  const mine = actors.some((seat) => held.includes(seat));
  if (view.phase === "race") return [diePicture(view.roll), `common/icon-${mine ? "tap" : "wait"}`];
  const face = seats[actors[0]].picture;
  return mine ? [face, diePicture(view.roll), "common/icon-tap"] : [face, "common/icon-wait"];
}

/**
 * What has just happened, for someone who cannot read.
 * @param {import("../../common/types.js").Json} event
 * @param {import("./pieces.js").Scene} scene
 * @returns {string[]}
 */
function illustrate(event, { seats }) {
  switch (event.type) {
    case "opened":
      return ["common/icon-eye"];
    case "hidden":
      return ["common/icon-eye-closed", BACK];
    case "rolled":
      return [diePicture(event.roll)];
    case "answered":
      return [movePicture(event.move)];
    case "second-try":
      return ["common/icon-undo"];
    case "helped":
      return ["common/icon-fair"];
    case "settled":
      return [movePicture(event.answer), seats[event.winner]?.picture ?? BACK];
    default:
      return [BACK];
  }
}

/**
 * @param {HTMLElement} box
 * @param {import("../../common/types.js").Frame} frame
 * @returns {import("../../common/types.js").Table}
 */
export function mount(box, frame) {
  const board = new Board(box, frame);
  fill(box, el("div", { class: "catowl dealing" }, picture(BACK, { class: "card" })));
  return {
    render(scene) {
      board.draw(scene);
      frame.prompt({ pictures: promptPictures(scene) });
    },
    animate(event, next) {
      if (board.scene) return SHOWS[event.type]?.(board, event, next);
    },
    illustrate,
    showTimes(times) {
      board.times = times;
      board.drawPiles();
    },
  };
}
