/** What lies over the table: the curtain, the pause, and other full-stop messages. */

import { byId, el, fill, icon, picture } from "../kit/dom.js";
import { _ } from "../kit/i18n.js";
import { dismiss } from "../kit/notice.js";
import { pause } from "../kit/pace.js";
import { refill } from "../ui/controls.js";
import { lastSentences } from "./log.js";

// Taps meant for the table a moment ago must not lift the curtain or start a rematch.
const ARMING_MS = 700;
const cover = byId("cover");

/**
 * @param {string} kind  Names its look. Showing the same kind again only updates it.
 * @param {...import("../kit/dom.js").Child} children
 */
export function showCover(kind, ...children) {
  const fresh = cover.hidden || cover.dataset.kind !== kind;
  refill(cover, ...children);
  cover.dataset.kind = kind;
  cover.hidden = false;
  byId("holder").inert = true;
  if (!fresh) return;
  dismiss();
  cover.inert = true;
  pause(ARMING_MS).then(() => {
    cover.inert = false;
    const main = /** @type {HTMLElement | null} */ (cover.querySelector("[data-main]"));
    if (!document.querySelector("dialog[open]")) main?.focus();
  });
}

export function hideCover() {
  cover.hidden = true;
  fill(cover);
  byId("holder").inert = false;
}

/**
 * @param {import("../kit/types.js").Seat} seat
 * @param {() => void} lift
 */
export function showCurtain(seat, lift) {
  const face = el("span", { class: "curtain-face" }, picture(seat.picture), icon("eye"));
  const label = el("strong", {}, _("I am {name}. Show my cards!", { name: seat.name }));
  const props = { type: "button", "data-key": "lift", "data-main": true, onclick: lift };
  const recent = lastSentences(2).map((text) => el("span", {}, `${text} `));
  showCover(
    "curtain",
    el("button", { class: "curtain-button", ...props }, face, label),
    recent.length > 0 && el("p", { class: "curtain-news" }, recent),
  );
}

/**
 * @param {string} kind
 * @param {string} image
 * @param {string} title
 * @param {...import("../kit/dom.js").Child} buttons
 */
export function showPlacard(kind, image, title, ...buttons) {
  const choices = el("div", { class: "tiles" }, ...buttons);
  showCover(kind, el("div", { class: "placard" }, picture(image), el("h2", {}, title), choices));
}
