/** The classroom's screen: the teacher reveals the big card, and deals the next. */

import { BASE } from "../common/base.js";
import { byId, fill } from "../common/dom.js";
import { visit } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { hush } from "../common/speech.js";
import { keepAwake } from "../table/awake.js";
import { request } from "../ui/api.js";
import { soundButton } from "../ui/preferences.js";
import { ignoreBursts } from "../ui/tap-bursts.js";
import { CardView } from "./card-view.js";
import { poll } from "./polling.js";

const id = document.body.dataset.class;
const LESSON = `${BASE}/api/classes/${id}/lesson`;
const view = new CardView();
const back = () => visit(`${BASE}/teach/${id}`, { replace: true });
/** @type {import("./card-view.js").Card | null} */
let card = (await request("GET", LESSON))?.card;
if (!card) await request("POST", `${LESSON}/card`, {});

/** @param {{card: import("./card-view.js").Card | null}} lesson */
function onAnswer(lesson) {
  card = lesson.card;
  if (!card) return back();
  view.show(card);
  fill(byId("level"), _("Level {level} of {levels}", { level: card.level, levels: card.levels }));
  byId("easier").toggleAttribute("disabled", card.level === 1);
  byId("harder").toggleAttribute("disabled", card.level === card.levels);
  byId("reveal").toggleAttribute("disabled", Boolean(card.right_move));
  byId("next").classList.toggle("go", Boolean(card.right_move));
}

const check = poll(LESSON, { everyMs: 500, onAnswer, onRefusal: back });

/**
 * @param {string} control
 * @param {string} method
 * @param {() => object | undefined} body
 */
function onTap(control, method, body) {
  byId(control).addEventListener("click", async () => {
    hush();
    await request(method, `${LESSON}/card`, body());
    check();
  });
}

onTap("easier", "POST", () => ({ harder: -1 }));
onTap("next", "POST", () => ({}));
onTap("harder", "POST", () => ({ harder: 1 }));
onTap("reveal", "PATCH", () => ({ card: card?.id }));
onTap("put-away", "DELETE", () => undefined);
byId("controls").before(view.element);
byId("put-away").after(soundButton("round"));
keepAwake(true);
ignoreBursts();
