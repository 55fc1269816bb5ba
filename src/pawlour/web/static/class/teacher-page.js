/** What each of a teacher's pages has. */

import { BASE } from "../common/base.js";
import { byId } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { showInvitation } from "../household/codes.js";
import { guarded, onTap } from "../household/deeds.js";

/** The address of this page's class in the API. */
export const CLASS = `${BASE}/api/classes/${byId("add-tablets").dataset.class}`;

const words = {
  title: _("Add tablets"),
  note: _("It works on any number of tablets, for half an hour. Each needs it only once."),
};
onTap(
  "add-tablets",
  guarded(() => showInvitation(`${CLASS}/tablets`, words)),
);
