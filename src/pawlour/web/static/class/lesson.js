/** The teacher's lesson tab. */

import { BASE } from "../common/base.js";
import { byId, fill, pictureUrl } from "../common/dom.js";
import { visit } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { request } from "../ui/api.js";
import { showClass } from "./live-view.js";
import { choosePlan, describe, firstPlan } from "./plans.js";
import { poll } from "./polling.js";
import { CLASS } from "./teacher-page.js";

/** @typedef {import("./plans.js").Plan} Plan */

const LESSON = `${CLASS}/lesson`;
/** What a tap on each activity would start. @type {Record<string, Plan>} */
const plans = Object.fromEntries(["practice", "puzzles", "tables"].map((a) => [a, firstPlan(a)]));
/** @type {import("./live-view.js").LiveView | undefined} */
let latest;
let busy = false;

/**
 * @param {string} method
 * @param {object} [body]
 * @param {string} [path]
 */
async function send(method, body, path = LESSON) {
  if (busy) return false;
  busy = true;
  const done = await request(method, path, body);
  await check();
  busy = false;
  return Boolean(done);
}

/** @param {import("./live-view.js").LiveView} lesson */
function headline({ plan, paused, card }) {
  if (paused) return _("Everyone is paused");
  if (card) return _("The tablets show the big card");
  if (!plan) return _("Pupils choose for themselves");
  if (plan.activity === "tables") return _("Each group goes to one tablet");
  return plan.activity === "practice" ? _("Practice, each at her own level") : _("Puzzles");
}

/** @param {import("./live-view.js").LiveView} lesson */
function onAnswer(lesson) {
  if (JSON.stringify(lesson) === JSON.stringify(latest)) return;
  latest = lesson;
  if (lesson.plan) plans[lesson.plan.activity] = lesson.plan;
  for (const [activity, plan] of Object.entries(plans)) {
    const [box, isOn] = [byId(activity), activity === lesson.plan?.activity];
    box.querySelector(".start")?.setAttribute("aria-pressed", String(isOn));
    box.querySelector("img")?.setAttribute("src", pictureUrl(`${plan.game}/cover`));
    box.querySelector(".choice span")?.replaceChildren(describe(plan));
  }
  const words = headline(lesson);
  if (byId("running").textContent !== words) fill(byId("running"), words);
  const hadFocus = document.activeElement?.matches("#pause, #carry-on");
  byId("pause").hidden = lesson.paused;
  byId("carry-on").hidden = !lesson.paused;
  if (hadFocus) byId(lesson.paused ? "carry-on" : "pause").focus();
  byId("stop").hidden = !lesson.plan;
  byId("put-away").hidden = !lesson.card;
  byId("no-tablets").hidden = lesson.tablets > 0;
  showClass(lesson);
}

const check = poll(LESSON, {
  everyMs: 500,
  onAnswer,
  onRefusal: () => visit(`${BASE}/teach`, { replace: true }),
  onLink: (up) => byId("no-link").toggleAttribute("hidden", up),
});

for (const activity of Object.keys(plans)) {
  byId(activity)
    .querySelector(".start")
    ?.addEventListener("click", () => {
      const plan = { ...plans[activity], groups: latest?.by_hand };
      // A second tap must not throw away the games that the first began.
      if (latest?.plan?.activity !== activity) send("PUT", plan);
    });
  byId(activity)
    .querySelector("button.choice")
    ?.addEventListener("click", () => {
      if (latest) choosePlan(plans[activity], latest, (plan) => send("PUT", plan));
    });
}
byId("pause").addEventListener("click", () => send("PATCH", { paused: true }));
byId("carry-on").addEventListener("click", () => send("PATCH", { paused: false }));
byId("stop").addEventListener("click", () => send("DELETE"));
byId("put-away").addEventListener("click", () => send("DELETE", undefined, `${LESSON}/card`));
