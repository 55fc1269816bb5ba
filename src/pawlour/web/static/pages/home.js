/** The home page's tables and saved games, and opening files. */

import { BASE } from "../common/base.js";
import { byId } from "../common/dom.js";
import { visit } from "../common/host.js";
import { showSaved } from "../lab/saved.js";
import { chooseFile, readVariant, request } from "../ui/api.js";
import { showDates } from "../ui/dates.js";
import "../ui/deleting.js";
import { playVariant } from "../ui/variants.js";

showDates();
showSaved();

byId("open-record").addEventListener("click", async () => {
  const made = await request("POST", `${BASE}/api/records`, await chooseFile());
  if (made) visit(made.url);
});

byId("open-variant").addEventListener("click", async () => {
  const variant = await readVariant();
  if (variant) playVariant(variant);
});

// Back may show this page from memory, with an old list of games.
addEventListener("pageshow", (event) => event.persisted && location.reload());
