/** The class as it is now: who is playing, idle or stuck. */

import { byId, el, icon, picture } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { patch } from "../common/patch.js";

/**
 * @typedef {{id: string, name: string, avatar: number, status: string}} Watched
 * @typedef {object} LiveView
 * @property {import("./plans.js").Plan | null} plan
 * @property {boolean} paused
 * @property {object | null} card
 * @property {number} tablets
 * @property {Watched[]} pupils
 * @property {string[][]} by_hand
 */

/** Each with its icon and its word. @type {Record<string, string[]>} */
const STATUSES = {
  stuck: ["hand", _("Stuck")],
  idle: ["wait", _("Idle")],
  playing: ["play", _("Playing")],
  waiting: ["yes", _("Had a turn")],
  unseen: ["eye-closed", _("Not seen")],
};

/** @param {Watched} pupil */
function cat({ id, name, avatar, status }) {
  const [sign, word] = STATUSES[status];
  const props = { class: "watched", "data-pupil": id, "data-status": status, title: word };
  return el("li", props, picture(`common/avatar-${avatar}`), el("bdi", {}, name), icon(sign, word));
}

/** @param {LiveView} lesson */
export function showClass({ plan, pupils }) {
  const isGrouped = plan?.activity === "tables";
  const groups = isGrouped
    ? plan.groups.map((group) => pupils.filter(({ id }) => group.includes(id)))
    : [pupils];
  const lists = groups.map((group, index) => {
    const label = isGrouped && _("Table {number}", { number: index + 1 });
    return el("ul", { class: isGrouped && "group", "aria-label": label }, group.map(cat));
  });
  patch(byId("class"), lists);
  const counts = Object.entries(STATUSES).map(([status, [sign, word]]) => {
    const count = pupils.filter((pupil) => pupil.status === status).length;
    return el("li", { "data-status": status }, icon(sign), word, el("strong", {}, count));
  });
  patch(byId("counts"), counts);
}
