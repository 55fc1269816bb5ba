/** Buttons that delete what their `data-delete` addresses, once a grown-up agrees. */

import { reload } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { request } from "./api.js";
import { askGrownUp } from "./gate.js";

for (const control of document.querySelectorAll("button[data-delete]")) {
  const { dataset } = /** @type {HTMLElement} */ (control);
  const { delete: path = "", question: title = "", warning = "" } = dataset;
  const question = {
    title,
    text: warning,
    picture: "common/icon-delete",
    yes: _("Remove"),
    no: _("Keep"),
  };
  control.addEventListener("click", async () => {
    if ((await askGrownUp(question)) && (await request("DELETE", path))) reload();
  });
}
