/** One card for a whole class. Its answer is counted out, animal by animal. */

import { BASE } from "../../common/base.js";
import { _, el, pause, pop, say, sound } from "../../common/index.js";
import { loadStyleSheet, request, rulesQuery } from "../../ui/api.js";
import { missedCard } from "./missed.js";
import { diePicture, movePicture } from "./pieces.js";

const COUNT_MS = 800;

// The page may be another game's table, whose cards' names are the ones at hand.
const [help] = await Promise.all([
  request("GET", `${BASE}/rules/catowl/cards?${rulesQuery(1, {})}`),
  loadStyleSheet(new URL("big-card.css", import.meta.url).href),
]);

/** @param {string} id */
function nameOf(id) {
  return help?.[id]?.name ?? id;
}

/**
 * @param {import("./pieces.js").View} view
 * @returns {import("../../class/card-view.js").Drawing}
 */
export function bigCard({ card, roll }) {
  const names = card ?? [];
  const face = missedCard({ card: names });
  const animals = [...face.querySelectorAll("span")];
  const label = _("The card: {animals}", { animals: names.map(nameOf).join(", ") });
  return {
    element: el("div", { class: "catowl-big", role: "img", "aria-label": label }, face),
    asks: diePicture(roll),
    answer(move) {
      const what = move.split(" ")[1];
      if (!what) return null;
      return { picture: movePicture(move), label: Number(what) ? what : nameOf(`die-${what}`) };
    },
    async explain({ attribute }, aloud) {
      const counted = animals.filter((_animal, at) => names[at].split("-").includes(attribute));
      for (const animal of animals) animal.classList.add("faded");
      await Promise.all([aloud && say(nameOf(`die-${attribute}`)), pause(COUNT_MS)]);
      for (const [index, animal] of counted.entries()) {
        if (!face.isConnected) return;
        animal.classList.remove("faded");
        animal.dataset.count = String(index + 1);
        pop(animal.firstElementChild);
        if (aloud) sound("count");
        await Promise.all([aloud && say(String(index + 1)), pause(COUNT_MS)]);
      }
    },
  };
}
