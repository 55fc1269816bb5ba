/** The pages under a teacher's Progress tab. */

import { language } from "../common/i18n.js";
import { onTap } from "../household/deeds.js";
import { showDates } from "../ui/dates.js";
import "./moving.js";

showDates();
for (const place of document.querySelectorAll("[data-today]")) {
  place.textContent = new Date().toLocaleDateString(language, { dateStyle: "long" });
}
onTap("print", () => print());
