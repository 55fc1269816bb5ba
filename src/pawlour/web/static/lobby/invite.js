/** How others get in: the QR code, the link and the short code. */

import { BASE } from "../common/base.js";
import { el, icon } from "../common/dom.js";
import { shell } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { chooser, toggle } from "../ui/controls.js";
import { howToLetPhonesIn } from "../ui/lan.js";

let chosenHost = "";

/** @param {import("../ui/protocol.js").Controls} controls */
export function invitation(controls) {
  const { room, command, tv } = controls;
  const heading = el("h2", {}, icon("phone"), _("Play on a phone each"));
  if (shell) {
    const how = _("That needs a server: install Pawlour on a computer, and run pawlour --lan.");
    return el("section", { class: "panel invite" }, heading, el("p", { class: "help" }, how));
  }
  const links = room.join_url ? [room.join_url, ...room.other_join_urls] : [];
  const link = links.find((each) => hostOf(each) === chosenHost) ?? room.join_url;
  const redraw = () => panel.replaceWith(invitation(controls));
  const grouped = room.code.replace(/^(...)/, "$1 ");
  const code = el("strong", { class: "room-code", translate: "no" }, grouped);
  const lock = {
    key: "lock",
    icon: room.locked ? "lock" : "unlock",
    title: _("Lock the room"),
    help: _("Nobody new can come in or sit down."),
    value: room.locked,
  };
  const mayLock = !tv && (room.you.host || (room.you.deputy && room.locked));
  const tvLink = {
    class: "button",
    href: `${BASE}/tv/${room.id}`,
    target: "_blank",
    "data-key": "tv",
  };
  const panel = el(
    "section",
    { class: "panel invite" },
    heading,
    link ? byPhone(room.id, link, code) : byThisComputer(room.is_kit, code),
    !tv && room.you.host && link && links.length > 1 && otherLinks(links, link, redraw),
    mayLock && toggle(lock, (locked) => command("lock", { locked })),
    !tv && el("a", tvLink, icon("tv"), _("Open a screen for the TV")),
  );
  return panel;
}

/** @param {string} link */
function hostOf(link) {
  return new URL(link).host;
}

/**
 * A computer on several networks has an address in each.
 * @param {string[]} links
 * @param {string} shown
 * @param {() => void} redraw
 */
function otherLinks(links, shown, redraw) {
  const choices = links.map((link) => ({ value: hostOf(link), label: hostOf(link) }));
  const field = { key: "address", title: _("Try another address"), choices, value: hostOf(shown) };
  const choose = (/** @type {string} */ host) => {
    chosenHost = host;
    redraw();
  };
  const summary = el("summary", {}, _("A phone cannot connect?"));
  return el("details", { open: Boolean(chosenHost) }, summary, chooser(field, choose));
}

/**
 * @param {string} id
 * @param {string} link
 * @param {HTMLElement} code
 */
function byPhone(id, link, code) {
  const address = `${hostOf(link)}/join`;
  const src = `${BASE}/api/rooms/${id}/qr.svg?${new URLSearchParams({ link })}`;
  return el(
    "div",
    { class: "invite-ways" },
    el("img", { class: "qr", src, alt: _("QR code for joining") }),
    el(
      "div",
      {},
      el("p", {}, _("Scan this, or open {address} and type the code.", { address })),
      code,
      el("p", { class: "help link", translate: "no" }, link),
    ),
  );
}

/**
 * @param {boolean} isKit
 * @param {HTMLElement} code
 */
function byThisComputer(isKit, code) {
  return el(
    "div",
    {},
    ...howToLetPhonesIn(isKit ? "pawlour serve --game FILE.py --lan" : undefined),
    el("p", { class: "help" }, _("Another browser on this computer can join now, with this code.")),
    code,
  );
}
