/** Catowl's table: Count!, Remember! and Snatch! */

import { el, fill, picture } from "../../kit/index.js";
import { Board } from "./board.js";
import { SHOWS } from "./events.js";
import { BACK, diePicture, preloadPieces } from "./pieces.js";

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
 * @param {HTMLElement} box
 * @param {import("../../kit/types.js").Frame} frame
 * @returns {import("../../kit/types.js").Table}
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
    showTimes(times) {
      board.times = times;
      board.drawPiles();
    },
  };
}
