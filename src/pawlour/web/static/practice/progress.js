/** The progress page's dates, and deleting its profile. */

import { byId } from "../kit/dom.js";
import { _ } from "../kit/i18n.js";
import { request } from "../ui/api.js";
import { showDates } from "../ui/dates.js";
import { ask } from "../ui/sheet.js";
import "./start.js";

const remover = byId("delete-profile");
remover.addEventListener("click", async () => {
  const question = {
    title: _("Delete this profile?"),
    text: _("Its name and all its answers are deleted for good."),
    picture: "common/icon-delete",
    yes: _("Delete"),
    no: _("Keep"),
  };
  const path = `/api/practice/profiles/${remover.dataset.id}`;
  if ((await ask(question)) && (await request("DELETE", path))) location.replace("/practice");
});
showDates();
