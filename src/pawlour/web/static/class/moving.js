/** Giving a round to the pupil who really played it. */

import { el, picture } from "../common/dom.js";
import { visit } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { guarded } from "../household/deeds.js";
import { request } from "../ui/api.js";
import { ask, openSheet } from "../ui/sheet.js";
import { CLASS } from "./teacher-page.js";

/** @typedef {import("../ui/api.js").Player & {left: boolean}} Pupil */

/**
 * @param {string} giver
 * @param {string} round
 */
async function chooseHeir(giver, round) {
  /** @type {{url: string, pupils: Pupil[]} | null} */
  const classroom = await request("GET", CLASS);
  if (!classroom) return;
  /** @param {Pupil} heir */
  const move = async (heir) => {
    const agreed = await ask({
      title: _("Give this round to {name}?", { name: heir.name }),
      text: _("Its answers go with it. If either child is practising now, that round ends."),
      picture: `common/avatar-${heir.avatar}`,
      yes: _("Move it"),
      no: _("Leave it"),
    });
    const path = `${CLASS}/pupils/${giver}/rounds/${encodeURIComponent(round)}/move`;
    if (agreed && (await request("POST", path, { to: heir.id }))) {
      visit(`${classroom.url}/progress/${heir.id}`, { replace: true });
    }
  };
  const others = classroom.pupils.filter(({ id, left }) => id !== giver && !left);
  const buttons = others.map((pupil) =>
    el(
      "button",
      { type: "button", "data-key": `heir-${pupil.id}`, onclick: guarded(() => move(pupil)) },
      picture(`common/avatar-${pupil.avatar}`),
      el("bdi", { translate: "no" }, pupil.name),
    ),
  );
  const heirs = el("div", { class: "heirs" }, buttons);
  openSheet(_("Who played this round?"), "common/icon-people", heirs);
}

for (const button of document.querySelectorAll("button[data-round]")) {
  const { pupil = "", round = "" } = /** @type {HTMLElement} */ (button).dataset;
  button.addEventListener(
    "click",
    guarded(() => chooseHeir(pupil, round)),
  );
}
