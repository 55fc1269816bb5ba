/** How others get in: the QR code, the link and the short code. */

import { el, icon } from "../kit/dom.js";
import { _ } from "../kit/i18n.js";
import { toggle } from "../ui/controls.js";

/** @param {import("../ui/protocol.js").Controls} controls */
export function invitation({ room, command, tv }) {
  const grouped = room.code.replace(/^(...)/, "$1 ");
  const code = el("strong", { class: "room-code", translate: "no" }, grouped);
  const lock = {
    key: "lock",
    icon: room.locked ? "lock" : "unlock",
    title: _("Lock the room"),
    value: room.locked,
  };
  const mayLock = !tv && (room.you.host || (room.you.deputy && room.locked));
  const tvLink = { class: "button", href: `/tv/${room.id}`, target: "_blank", "data-key": "tv" };
  return el(
    "section",
    { class: "panel invite" },
    el("h2", {}, icon("phone"), _("Play on a phone each")),
    room.join_url ? byPhone(room.id, room.join_url, code) : byThisComputer(code),
    mayLock && toggle(lock, (locked) => command("lock", { locked })),
    !tv && el("a", tvLink, icon("tv"), _("Open a screen for the TV")),
  );
}

/**
 * @param {string} id
 * @param {string} link
 * @param {HTMLElement} code
 */
function byPhone(id, link, code) {
  const address = `${new URL(link).host}/join`;
  return el(
    "div",
    { class: "invite-ways" },
    el("img", { class: "qr", src: `/api/rooms/${id}/qr.svg`, alt: _("QR code for joining") }),
    el(
      "div",
      {},
      el("p", {}, _("Scan this, or open {address} and type the code.", { address })),
      code,
      el("p", { class: "help link" }, link),
    ),
  );
}

/** @param {HTMLElement} code */
function byThisComputer(code) {
  return el(
    "div",
    {},
    el("p", {}, _("To let phones on your Wi-Fi join, stop Pawlour and start it again like this:")),
    el("code", {}, "pawlour --lan"),
    el("p", { class: "help" }, _("Another browser on this computer can join now, with this code.")),
    code,
  );
}
