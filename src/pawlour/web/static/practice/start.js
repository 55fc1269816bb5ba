/** A tap on a child opens the game's own sheet of ways to practise. */

import { BASE } from "../common/base.js";
import { showAddress, visit } from "../common/host.js";
import { choosePlayer } from "../household/players.js";
import { loadModule, request } from "../ui/api.js";
import { goToNew } from "../ui/leaving.js";
import { loadPrizeStyles } from "./prizes.js";

/** @typedef {import("../household/players.js").Player} Player */

const { practice: game, opens } = document.body.dataset;
const here = `${BASE}/practice?game=${game}`;
const own = loadModule(() => import(`../games/${game}/practice.js`));
let opening = false;

/** @param {Player} player */
async function openGames(player) {
  const path = `${BASE}/api/practice/profiles/${player.id}`;
  /** @param {object} choices */
  const begin = (choices) => goToNew(() => request("POST", `${path}/rooms`, { game, ...choices }));
  const earned = request("GET", `${path}/prizes?game=${game}`);
  await loadPrizeStyles();
  (await own).chooseGame(player, earned, begin);
}

/**
 * @param {Player} player
 * @param {boolean} mayReload  For her language. A page that was loaded for her never does.
 */
async function choose(player, mayReload) {
  if (opening) return;
  opening = true;
  const otherLanguage = await choosePlayer(player);
  if (otherLanguage && mayReload) visit(`${here}&player=${player.id}`, { replace: true });
  else await openGames(player);
  opening = false;
}

for (const control of document.querySelectorAll("button[data-profile]")) {
  const {
    profile: id = "",
    name = "",
    avatar,
    language,
  } = /** @type {HTMLElement} */ (control).dataset;
  const player = { id, name, avatar: Number(avatar), language };
  control.addEventListener("click", () => choose(player, true));
  if (id === opens) {
    showAddress(here);
    choose(player, false);
  }
}
loadPrizeStyles();

// Back may show this page from memory, as it was before the game.
addEventListener("pageshow", (event) => event.persisted && location.reload());
