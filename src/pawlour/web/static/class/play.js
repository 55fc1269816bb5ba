/** Where a pupil lands: she goes on to her round, gathers her group, or chooses by picture. */

import { BASE } from "../common/base.js";
import { byId } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { say } from "../common/speech.js";
import { loadPrizeStyles } from "../practice/prizes.js";
import { AS_PUPIL, sitting } from "../table/pupil.js";
import { loadModule, request } from "../ui/api.js";
import { gather } from "./gathering.js";
import { goOn } from "./going-on.js";

const player = JSON.parse(String(document.body.dataset.player));

/** @param {object} choices */
function practise(choices) {
  const path = `${BASE}/api/class/practice${AS_PUPIL}`;
  return goOn(() => request("POST", path, choices, { retry: true }));
}

/** @param {string | undefined} game */
async function choosePractice(game) {
  const earned = request("GET", `${BASE}/api/class/prizes${AS_PUPIL}&game=${game}`);
  const own = await loadModule(() => import(`../games/${game}/practice.js`));
  await loadPrizeStyles();
  if (document.querySelector("dialog[open]")) return;
  own.chooseGame(player, earned, (/** @type {object} */ way) => practise({ game, ...way }));
}

/** @param {() => Promise<boolean>} deed  It is tried until it is done, but never during a pause. */
function whenFree(deed) {
  const attempt = async () => (await deed()) || whenFree(deed);
  addEventListener("classfree", attempt, { once: true });
}

if (sitting?.activity === "practice") {
  whenFree(() => practise({}));
} else if (sitting?.activity === "tables") {
  whenFree(() => gather(player.id, byId("mates"), byId("begin")));
} else {
  for (const control of document.querySelectorAll("button")) {
    const game = control.dataset.practise;
    if (game) control.addEventListener("click", () => choosePractice(game));
  }
  say(_("What would you like to play?"));
}
