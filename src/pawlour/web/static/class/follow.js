/** Keeps a pupil's page in step with her class, and ends her turn at a shared tablet. */

import { BASE } from "../common/base.js";
import { el, icon, picture } from "../common/dom.js";
import { reload, visit } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { hush, say } from "../common/speech.js";
import { backToPlay, endTurn, sitting as maybe } from "../table/pupil.js";
import { loadModule, request } from "../ui/api.js";
import { LeftAlone } from "./left-alone.js";
import { poll } from "./polling.js";
import { Veil } from "./veil.js";

/**
 * @typedef {import("./card-view.js").Card} Card
 * @typedef {object} News
 * @property {boolean} signed_in
 * @property {string} lesson
 * @property {string | null} activity
 * @property {boolean} paused
 * @property {Card | null} card
 * @property {string | null} pupils
 */

/** How long each cover that ends a turn is shown for. @type {Record<string, number>} */
const LAST_LOOK_MS = { ending: 10_000, solved: 6000, ended: 3000, closed: 3000 };
const SENDING_MS = 3000;

const sitting = /** @type {import("../table/pupil.js").Sitting} */ (maybe);
const WHO = `${BASE}/class`;
const WAY_OUT = sitting.shared ? WHO : `${BASE}/`;
const cover = document.getElementById("cover");
const veil = new Veil();
const alone = sitting.shared && sitting.pupil ? new LeftAlone(sitting, () => check()) : null;
/** @type {Promise<import("./card-view.js").CardView> | undefined} */
let cardView;
let [leaving, cardId, lastLook] = [false, "", 0];

function doing() {
  if (alone?.isIdle) return "idle";
  return "stuck" in document.body.dataset ? "stuck" : "playing";
}

/** @param {string} path */
function leaveFor(path) {
  leaving = true;
  visit(path, { replace: true });
}

/** Nothing more can be tapped, even if the network is down and the next page cannot yet come. */
async function signOut() {
  if (leaving) return;
  leaving = true;
  veil.show("leaving", _("Who is playing?"), picture("common/icon-people"));
  await request("GET", `${BASE}/health`);
  // An answer that a drop has held up is being sent again.
  const giveUpAt = Date.now() + SENDING_MS;
  while (document.querySelector("#link-lost:not([hidden]), #box[data-busy]")) {
    if (Date.now() > giveUpAt) break;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  await request("DELETE", `${BASE}/api/class/pupil`, undefined, { retry: true });
  leaveFor(WHO);
}

/** @param {Card} card */
async function showCard(card) {
  cardView ??= loadModule(() => import("./card-view.js")).then(({ CardView }) => {
    return new CardView(async (move) => {
      const answer = { card: cardId, move };
      if (await request("POST", `${BASE}/api/class/answers`, answer)) await check();
    });
  });
  const view = await cardView;
  if (cardId !== card.id) return;
  veil.show("card", _("Big card"), view.element);
  await view.show(card);
}

function showPause() {
  const words = _("Stop, and look at your teacher!");
  const signs = el("p", {}, icon("pause"), icon("eye"), icon("grown-up"));
  const parts = [picture("common/logo"), signs, el("h2", {}, words)];
  if (!veil.show("pause", words, parts)) return;
  hush();
  say(words);
}

/** @param {News} news */
function onAnswer(news) {
  if (leaving) return;
  if (!sitting.asksWho && !news.signed_in) return leaveFor(WAY_OUT);
  // A new activity is when tablets change hands, so it asks again.
  const isOld = sitting.asksWho
    ? news.pupils !== document.body.dataset.list
    : news.lesson !== sitting.lesson;
  if (isOld) return leaveFor(WHO);
  const isHeld = news.paused || news.card !== null;
  cardId = news.paused ? "" : (news.card?.id ?? "");
  if (news.paused) showPause();
  else if (news.card) showCard(news.card);
  else veil.hide();
  if (alone) alone.isHeld = isHeld;
  dispatchEvent(new Event(isHeld ? "classheld" : "classfree"));
}

const check = poll(`${BASE}/api/class/news`, {
  everyMs: sitting.shared ? 1000 : 10_000,
  body: () => ({ pupil: sitting.pupil, doing: doing() }),
  onAnswer,
  onRefusal: () => leaving || leaveFor(WAY_OUT),
});

/** A table hears at once of a pause or of its closing, so the reason is asked for at once. */
function onCover() {
  const goesOn = cover?.dataset.kind === "solved" && !cover.querySelector("[data-last]");
  const wait = cover?.hidden || goesOn ? undefined : LAST_LOOK_MS[cover?.dataset.kind ?? ""];
  // A tab that is out of sight must not sign out whoever is playing in another.
  if (wait && sitting.shared && !lastLook) {
    lastLook = setInterval(() => document.hidden || endTurn(), wait);
  }
  check();
}

if (cover)
  new MutationObserver(onCover).observe(cover, { attributeFilter: ["hidden", "data-kind"] });
new MutationObserver(check).observe(document.body, { attributeFilter: ["data-stuck"] });
addEventListener("turnover", sitting.shared ? signOut : backToPlay);
// Back may show this page from memory, as it was for the last child.
addEventListener("pageshow", (event) => event.persisted && reload());
