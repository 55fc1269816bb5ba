/** The sheets that show a household's codes. */

import { el } from "../common/dom.js";
import { reload } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { request } from "../ui/api.js";
import { chooser } from "../ui/controls.js";
import { howToLetPhonesIn } from "../ui/lan.js";
import { ask, openSheet } from "../ui/sheet.js";

/** @typedef {{url: string, qr: string}} Link */

/** @param {string} code */
function grouped(code) {
  const groups = code.match(code.length % 4 ? /.{1,5}/g : /.{4}/g);
  return el("strong", { class: "household-code", translate: "no" }, groups?.join(" "));
}

/**
 * @param {string} address  Of the route that makes one.
 * @param {{title?: string, note?: string}} [words]
 */
export async function showInvitation(address, { title = _("Add a device"), note } = {}) {
  /** @type {{code: string, links: Link[], reachable: boolean} | null} */
  const made = await request("POST", address);
  if (!made) return;
  const sheet = openSheet(title, "common/icon-phone");
  const choices = made.links.map((link, value) => ({ value, label: new URL(link.url).host }));
  /** @param {number} value */
  const show = (value) => {
    const { url, qr } = made.links[value];
    const typed = url.replace(/^\w+:\/\/|\/\w+$/g, "");
    const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
    const scannable = [
      el("img", { class: "household-qr", src, alt: _("QR code for joining") }),
      el("p", {}, _("Scan this, or open {address} and type the code.", { address: typed })),
    ];
    const unreachable = [
      ...howToLetPhonesIn(),
      el(
        "p",
        {},
        _("Another browser on this computer can join now, at {address}.", { address: typed }),
      ),
    ];
    sheet.show(
      made.reachable ? scannable : unreachable,
      grouped(made.code),
      el("p", { class: "help" }, note ?? _("It works once, within ten minutes.")),
      choices.length > 1 &&
        chooser({ key: "address", title: _("Try another address"), choices, value }, show),
    );
  };
  show(0);
  sheet.dialog.addEventListener("close", reload);
}

/**
 * @param {string} address  Of the route that makes one.
 * @param {boolean} replaces  Whether there is one already.
 * @param {string} howToUse
 */
export async function showRecoveryCode(address, replaces, howToUse) {
  const question = {
    title: _("Make a new code?"),
    text: _("The one that you have stops working."),
    picture: "common/icon-key",
    yes: _("Make a new code"),
    no: _("Keep"),
  };
  if (replaces && !(await ask(question))) return;
  const made = await request("POST", address);
  if (!made) return;
  const { dialog } = openSheet(
    _("Recovery code"),
    "common/icon-key",
    el("p", {}, _("Write this down, or take a photo of it. It is shown only now.")),
    grouped(made.code),
    el("p", { class: "help" }, howToUse),
  );
  dialog.addEventListener("close", reload);
}
