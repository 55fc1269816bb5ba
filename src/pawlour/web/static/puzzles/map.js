/** Points the map's daily puzzle at this device's own date. */

import { byId } from "../common/dom.js";

const daily = byId("daily");

function showToday() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const id = `day-${local.toISOString().slice(0, 10)}`;
  daily.setAttribute("href", `${daily.dataset.ladder}/${id}`);
  const solved = JSON.parse(daily.dataset.solved ?? "[]").includes(id);
  daily.querySelector(".prize")?.toggleAttribute("hidden", !solved);
}

showToday();
// A tablet may be left on this page overnight.
document.addEventListener("visibilitychange", showToday);
daily.addEventListener("pointerdown", showToday);
