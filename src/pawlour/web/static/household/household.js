/** The grown-ups' page: players, devices, the household's file, and the operator's list. */

import { BASE } from "../common/base.js";
import { byId, el, fill, picture } from "../common/dom.js";
import { reload } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { chooseFile, request } from "../ui/api.js";
import { button } from "../ui/controls.js";
import { showDates } from "../ui/dates.js";
import "../ui/deleting.js";
import { openSheet } from "../ui/sheet.js";
import { showInvitation, showRecoveryCode } from "./codes.js";
import { guarded, onTap } from "./deeds.js";
import { addPlayer, editPlayer } from "./players.js";

const API = `${BASE}/api/household`;

async function newRecoveryCode() {
  const how = _(
    "To use it, tap For grown-ups, then I have a code. Anyone who has it can join your household.",
  );
  await showRecoveryCode(`${API}/recovery-code`, "replaces" in byId("new-code").dataset, how);
}

async function openFile() {
  const file = await chooseFile();
  const sheet = openSheet(_("Open a file"), "common/icon-upload");
  sheet.show(el("p", { role: "status" }, _("Opening it. With many games, this takes a while.")));
  const added = await request("POST", `${API}/file`, file);
  if (!added) return sheet.close();
  if (!sheet.dialog.open) return reload();
  const counts = [
    _("Players: {count}", { count: added.players }),
    _("Cards, puzzles and results: {count}", { count: added.results }),
    _("Finished games: {count}", { count: added.games }),
    _("Variants: {count}", { count: added.variants }),
  ];
  /** @param {Iterable<string>} lines */
  const list = (lines) =>
    el(
      "ul",
      { class: "added" },
      [...lines].map((line) => el("li", {}, line)),
    );
  const leftOut = _("Games or variants that were left out: {count}", {
    count: added.left_out.length,
  });
  sheet.show(
    el("p", { role: "status" }, _("This was new, and has been added:")),
    list(counts),
    added.left_out.length > 0 && [el("p", {}, leftOut), list(new Set(added.left_out))],
    el(
      "div",
      { class: "sheet-foot" },
      button("yes", _("Done"), sheet.close, { class: "button go" }),
    ),
  );
  sheet.dialog.addEventListener("close", reload);
}

/** @param {{players: import("../ui/api.js").Player[], seen: number}} household */
function otherHousehold({ players, seen }) {
  const faces = players.map(({ avatar }) => picture(`common/avatar-${avatar}`));
  const names = players.map(({ name }) => name).join(", ");
  const time = el("time", { datetime: new Date(seen * 1000).toISOString() });
  const used = el("span", { class: "help" }, _("Last used about:"), " ", time);
  const invite = guarded(() =>
    showInvitation(`${BASE}/api/households/${players[0].id}/invitation`),
  );
  return el(
    "li",
    {},
    el("span", { class: "faces" }, faces),
    el("span", { class: "caption" }, el("strong", {}, el("bdi", {}, names)), used),
    button("key", _("Bring back"), invite),
  );
}

/** @param {HTMLInputElement} input */
async function findHouseholds(input) {
  const name = input.value;
  const found = await request("GET", `${BASE}/api/households?${new URLSearchParams({ name })}`);
  if (!found || name !== input.value) return;
  const none = el("li", { class: "help" }, _("There is none."));
  fill(byId("households"), found.length ? found.map(otherHousehold) : none);
  showDates();
}

onTap(
  "add-player",
  guarded(async () => (await addPlayer()) && reload()),
);
onTap(
  "invite",
  guarded(() => showInvitation(`${API}/invitation`)),
);
onTap("new-code", guarded(newRecoveryCode));
// Not guarded: a browser opens its file chooser only straight from a tap.
onTap("open-file", openFile);
for (const control of document.querySelectorAll("[data-edit]")) {
  const player = JSON.parse(control.getAttribute("data-edit") ?? "");
  control.addEventListener(
    "click",
    guarded(async () => (await editPlayer(player)) && reload()),
  );
}
const finder = document.getElementById("find");
if (finder instanceof HTMLInputElement) {
  finder.addEventListener("input", () => findHouseholds(finder));
  findHouseholds(finder);
}
showDates();
