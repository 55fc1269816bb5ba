/** What a server that only its own computer can reach says in place of a QR code. */

import { el } from "../common/dom.js";
import { _ } from "../common/i18n.js";

export function howToLetPhonesIn(command = "pawlour --lan") {
  return [
    el("p", {}, _("To let phones on your Wi-Fi join, stop Pawlour and start it again like this:")),
    el("code", {}, command),
    // Whoever starts it with scripts/run has no such command.
    el("p", { class: "help" }, _("If you start it with another command, add --lan to that one.")),
  ];
}
