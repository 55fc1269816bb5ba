/** The sheets that show a household's codes. */

import { el, icon } from "../common/dom.js";
import { reload } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { request } from "../ui/api.js";
import { chooser } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";

/** @typedef {{url: string, qr: string}} Link */

/** @param {string} code */
function grouped(code) {
  return el("strong", { class: "household-code", translate: "no" }, code.match(/..../g)?.join(" "));
}

/** @param {string} address  Of the route that makes one. */
export async function showInvitation(address) {
  /** @type {{code: string, links: Link[], reachable: boolean} | null} */
  const made = await request("POST", address);
  if (!made) return;
  const sheet = openSheet(_("Add a device"), "common/icon-phone");
  const choices = made.links.map((link, value) => ({ value, label: new URL(link.url).host }));
  /** @param {number} value */
  const show = (value) => {
    const { url, qr } = made.links[value];
    const typed = url.replace(/^\w+:\/\/|\/\w+$/g, "");
    const src = `data:image/svg+xml,${encodeURIComponent(qr)}`;
    const unreachable = [
      el(
        "p",
        {},
        _("To let phones on your Wi-Fi join, stop Pawlour and start it again like this:"),
      ),
      el("code", {}, "pawlour --lan"),
    ];
    sheet.show(
      made.reachable
        ? el("img", { class: "household-qr", src, alt: _("QR code for joining") })
        : unreachable,
      el("p", {}, _("Scan this, or open {address} and type the code.", { address: typed })),
      grouped(made.code),
      el("p", { class: "help" }, icon("clock"), _("It works once, within ten minutes.")),
      choices.length > 1 &&
        chooser({ key: "address", title: _("Try another address"), choices, value }, show),
    );
  };
  show(0);
  sheet.dialog.addEventListener("close", reload);
}

/** @param {string} address  Of the route that makes one. */
export async function showRecoveryCode(address) {
  const made = await request("POST", address);
  if (!made) return;
  const { dialog } = openSheet(
    _("Recovery code"),
    "common/icon-key",
    el("p", {}, _("Write this down, or take a photo of it. It is shown only now.")),
    grouped(made.code),
    el(
      "p",
      { class: "help" },
      _(
        "To use it, tap For grown-ups, then I have a code. Anyone who has it can join your household.",
      ),
    ),
  );
  dialog.addEventListener("close", reload);
}
