/** The celebration of a solved puzzle. */

import { BASE } from "../common/base.js";
import { byId, el, picture } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { showCover } from "../table/covers.js";
import { celebrate } from "../table/ending.js";
import { pupilsWayOut, sitting } from "../table/pupil.js";
import { link, roundButton, roundLink } from "../ui/controls.js";

const PUZZLES_A_TURN = 3;

/** Counts one more at a class's shared tablet. "Who is playing?" begins the count again. */
function endsTurn() {
  if (!sitting?.shared) return false;
  const solved = Number(sessionStorage.getItem("solved")) + 1;
  sessionStorage.setItem("solved", String(solved));
  return solved >= PUZZLES_A_TURN;
}

/**
 * @param {import("./types.js").Puzzle} puzzle
 * @param {string | null} next  The puzzle to go on to, if any is left.
 * @param {() => void} again
 */
export function showSolved({ game, goal, face, prize }, next, again) {
  const map = String(byId("to-map").getAttribute("href"));
  const main = { class: "button go", "data-key": "next", "data-main": true };
  const onward = next
    ? link("play", _("Next puzzle"), `${BASE}/puzzles/${game}/${next}`, main)
    : link("medal", _("All puzzles"), map, main);
  const pictures = [face, goal, prize].map((key) => picture(key));
  const buttons = [
    roundLink("back", _("All puzzles"), map),
    onward,
    roundButton("rematch", _("Start again"), again, { "data-key": "once-more" }),
  ];
  const isLast = endsTurn();
  showCover(
    "solved",
    el(
      "div",
      { class: "placard" },
      el("div", { class: "podium" }, pictures),
      el("h2", {}, _("You did it!")),
      el(
        "div",
        { class: "ending-buttons", "data-last": isLast },
        isLast ? pupilsWayOut() : buttons,
      ),
    ),
  );
  celebrate();
}
