/** The pupil of a class whose page this is. A family's pages have none. */

import { BASE } from "../common/base.js";
import { visit } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { button, roundButton } from "../ui/controls.js";

/**
 * @typedef {object} Sitting
 * @property {string | null} pupil
 * @property {number} avatar
 * @property {boolean} shared  Whether the whole class uses this device. If not, she is at home.
 * @property {boolean} asksWho  Whether this is the page that asks who is playing.
 * @property {string} lesson
 * @property {string | null} activity
 */

/** @type {Sitting | null} */
export const sitting = JSON.parse(document.body.dataset.sitting ?? "null");

/** For a request, which is refused if someone else has signed in since this page was made. */
export const AS_PUPIL = `?pupil=${sitting?.pupil ?? ""}`;

/** Her turn at this device is over. class/follow.js signs her out. */
export function endTurn() {
  dispatchEvent(new Event("turnover"));
}

export function backToPlay() {
  visit(`${BASE}/class/play`, { replace: true });
}

/** In place of the ways to a family's pages. */
export function pupilsWayOut() {
  if (!sitting?.shared) return roundButton("back", _("Another game"), backToPlay);
  const props = { class: "button go", "data-key": "next-player", "data-main": true };
  return button("people", _("Next player"), endTurn, props);
}
