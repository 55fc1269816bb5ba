/** What a puzzle's table has in place of opponents and decks. */

import { el, icon, ngettext, picture } from "../../common/index.js";
import { art } from "./cards.js";
import { cameHome, viewOf } from "./view.js";

/**
 * The kitten, a paw print for each kitten card still to lay, and home. At a dead end the kitten
 * sits down, and thinks of going back.
 * @param {import("../../common/types.js").Scene} scene
 */
export function wayHome(scene) {
  const { small, big } = viewOf(scene).counts[0];
  const left = small + big;
  const label = ngettext("{count} kitten card to lay", "{count} kitten cards to lay", left);
  const stuck = left > 0 && !scene.moves[0]?.length;
  const paws = Array.from({ length: left }, () => picture(art("paw")));
  return el(
    "div",
    { class: "way-home", role: "img", "aria-label": label },
    !cameHome(scene) && picture(art(stuck ? "figure" : "figure-right")),
    stuck && el("span", { class: "thought" }, icon("undo")),
    el("span", { class: "paws" }, paws),
    picture(art(cameHome(scene) ? "home" : "home-empty")),
  );
}
