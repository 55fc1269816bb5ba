/** For teachers: her classes, and making or joining one. */

import { BASE } from "../common/base.js";
import { byId } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { showInvitation } from "../household/codes.js";
import { guarded } from "../household/deeds.js";
import { request } from "../ui/api.js";
import { goToNew } from "../ui/leaving.js";
import { ListEditor } from "./list-editor.js";

const CLASSES = `${BASE}/api/classes`;

/** @param {string} id */
const typedIn = (id) =>
  /** @type {HTMLInputElement} */ (byId(id)).value.replace(/\p{Surrogate}/gu, "");

new ListEditor(byId("class-list"), {
  reader: `${BASE}/api/rosters/read`,
  known: [],
  action: _("Make the class"),
  save: (pupils) =>
    goToNew(() => request("POST", CLASSES, { name: typedIn("class-name"), pupils })),
});

byId("join-class").addEventListener("submit", (event) => {
  event.preventDefault();
  goToNew(() => request("POST", `${CLASSES}/join`, { code: typedIn("code") }));
});

for (const control of document.querySelectorAll("[data-bring-back]")) {
  const address = `${CLASSES}/${control.getAttribute("data-bring-back")}/recovery`;
  control.addEventListener(
    "click",
    guarded(() => showInvitation(address)),
  );
}
