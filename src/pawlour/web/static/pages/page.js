/** What every plain page has: sound, language, and rules that can be read aloud. */

import { BASE } from "../common/base.js";
import { visit } from "../common/host.js";
import { _ } from "../common/i18n.js";
import "../household/strip.js";
import { roundButton } from "../ui/controls.js";
import { passGate } from "../ui/gate.js";
import { goToNew } from "../ui/leaving.js";
import { chooseLanguage, soundButton } from "../ui/preferences.js";
import { readAloud } from "../ui/rulebook.js";
import { company, makeRoom } from "../ui/seats.js";
import { ignoreBursts } from "../ui/tap-bursts.js";

/**
 * What each kind of start button asks the server for.
 * @param {string | undefined} kind
 */
async function roomFor(kind) {
  const [first, ...others] = await company();
  if (kind === "learn") return { tutorial: true, seats: [first] };
  if (kind === "play") {
    const settings = { fair: true, close_bots: true };
    return { seats: [first, { bot: "easy" }, { bot: "easy" }], settings };
  }
  return { seats: [first, ...others.slice(0, 3)], start: false };
}

for (const control of document.querySelectorAll("button[data-start]")) {
  const { start, game, options } = /** @type {HTMLElement} */ (control).dataset;
  control.addEventListener("click", () => {
    const rules = { game, options: JSON.parse(options ?? "{}") };
    goToNew(async () => makeRoom({ ...rules, ...(await roomFor(start)) }));
  });
}

document
  .querySelector(".top")
  ?.append(soundButton("round"), roundButton("language", _("Language"), chooseLanguage));
readAloud(document.body);
ignoreBursts();

if ("gated" in document.body.dataset) {
  passGate().then((passed) => {
    if (passed) delete document.body.dataset.gated;
    else visit(`${BASE}/`, { replace: true });
  });
  // Back may show this page from memory, with its gate passed.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
