/** Choosing one of Catowl's six games to practise, by its pictures. */

import { el, fill, picture } from "../../common/dom.js";
import { _ } from "../../common/i18n.js";
import { recall, remember } from "../../common/settings.js";
import { say } from "../../common/speech.js";
import { medals, pile } from "../../practice/prizes.js";
import { button, stepper, toggle } from "../../ui/controls.js";
import { passGate } from "../../ui/gate.js";
import { openSheet } from "../../ui/sheet.js";

/**
 * @typedef {import("../../household/players.js").Player} Player
 * @typedef {import("../../practice/prizes.js").Earned} Earned
 */

/** Each mode, with the label and picture of its two variants. */
function modes() {
  const howMany = [_("How many?"), "catowl/die-owl"];
  const whichOnes = [_("Which ones?"), "catowl/die-3"];
  const inSight = [_("Card in sight"), "catowl/example"];
  const hidden = [_("Card hidden"), "catowl/back"];
  return [
    {
      mode: "count",
      title: _("Count!"),
      sign: "common/icon-count-marks",
      variants: [howMany, whichOnes],
    },
    {
      mode: "remember",
      title: _("Remember!"),
      sign: "common/icon-eye-closed",
      variants: [whichOnes, howMany],
    },
    {
      mode: "snatch",
      title: _("Snatch!"),
      sign: "catowl/totem-orange-cat",
      variants: [inSight, hidden],
    },
  ];
}

/** @param {Player} player */
function aidsOf({ id }) {
  return recall(`practice-${id}`, { count_marks: true, study_seconds: 8 });
}

/** @param {Player} player */
async function openSettings(player) {
  if (!(await passGate())) return;
  const aids = aidsOf(player);
  /** @param {object} change */
  const keep = (change) => remember(`practice-${player.id}`, Object.assign(aids, change));
  const marks = {
    key: "count-marks",
    icon: "count-marks",
    title: _("Counting marks"),
    help: _("Tap each animal to mark and count it."),
    value: aids.count_marks,
  };
  const study = {
    key: "study",
    picture: "common/icon-clock",
    title: _("Seconds to study"),
    value: aids.study_seconds,
    min: 2,
    max: 60,
  };
  openSheet(
    _("Settings"),
    "common/icon-settings",
    toggle(marks, (on) => keep({ count_marks: on })),
    stepper(study, (seconds) => keep({ study_seconds: seconds })),
  );
}

/**
 * @param {Player} player
 * @param {Promise<Record<string, Earned> | null>} earned  By game. She need not wait for it.
 * @param {(choices: object) => Promise<void>} begin
 */
export function chooseGame(player, earned, begin) {
  const rows = modes().map(({ mode, title, sign, variants }) => {
    const tiles = variants.map(([label, image], index) => {
      const [variant, prizes] = [index + 1, el("span", { class: "tile-prizes" })];
      const key = `${mode}-${variant}`;
      earned.then((all) => all && fill(prizes, pile(all[key]), medals(all[key])));
      const onclick = () => begin({ mode, variant, ...aidsOf(player) });
      const props = { type: "button", class: "button tile go", "data-key": key, onclick };
      return el("button", props, picture(image), label, prizes);
    });
    const heading = el("h3", {}, picture(sign), title);
    const group = { class: "practice-mode", role: "group", "aria-label": title };
    return el("div", group, heading, tiles);
  });
  const settings = button("lock", _("Settings"), () => openSettings(player), {
    "data-key": "settings",
  });
  openSheet(
    player.name,
    `common/avatar-${player.avatar}`,
    el("div", { class: "practice-modes" }, rows),
    settings,
  );
  say(_("What would you like to play?"), { queue: true });
}
