/** A player at the table: their face, the cards they have won, their answer and their time. */

import { _, el, fan, icon, language, ngettext, picture, seatBadge } from "../../common/index.js";
import { BACK, moveName, movePicture } from "./pieces.js";

/**
 * @typedef {import("../../common/types.js").RaceTime} RaceTime
 * @typedef {{move: string, right?: boolean}} Answer  `right` is known once it has been checked.
 */

const seconds = new Intl.NumberFormat(language, {
  style: "unit",
  unit: "second",
  unitDisplay: "narrow",
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

/** @param {Answer} answer */
function answerChip({ move, right }) {
  const verdict = right ? icon("yes", _("Right")) : icon("no", _("Not this one"));
  return el(
    "span",
    { class: "said", "data-right": right === undefined ? null : `${right}` },
    picture(movePicture(move), { class: "said-picture", alt: moveName(move) }),
    right !== undefined && move !== "pass" && verdict,
  );
}

/** @param {RaceTime} time */
function timeChip(time) {
  return el(
    "span",
    { class: "time" },
    seconds.format(time.ms / 1000),
    time.head_start_ms > 0 && icon("head-start", _("Has a head start")),
    time.poor_link && icon("link-poor", _("Slow connection")),
  );
}

/**
 * @param {import("./pieces.js").Scene} scene
 * @param {number} seat
 * @param {{won: number, turn: boolean, answer?: Answer, time?: RaceTime}} standing
 */
export function player(scene, seat, { won, turn, answer, time }) {
  // Where help has given anyone points, the piles alone do not show who leads.
  const { scores, won: piles } = scene.view;
  const score = `${scores}` === `${piles}` ? undefined : won + scores[seat] - piles[seat];
  const badge = seatBadge(scene, seat, { turn, score });
  const label = ngettext("{count} card won", "{count} cards won", won);
  const pile = el("span", { class: "won", "data-won": won }, fan(BACK, won, { most: 5, label }));
  badge.append(pile);
  if (answer) badge.append(answerChip(answer));
  if (time) badge.append(timeChip(time));
  return badge;
}
