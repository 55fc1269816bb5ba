/** What a child has earned in practice, in pictures. */

import { BASE } from "../common/base.js";
import { el, icon, picture } from "../common/dom.js";
import { ngettext } from "../common/i18n.js";
import { loadStyleSheet } from "../ui/api.js";

/**
 * @typedef {object} Earned  In one way of playing.
 * @property {string[]} pictures  Of the stickers, in turn. After the last they come round again.
 * @property {number} stickers
 * @property {number} medals
 * @property {number} [new_stickers]  Of those, how many this round has brought.
 * @property {number} [new_medals]
 */

/** @type {Promise<void> | undefined} */
let styled;

export function loadPrizeStyles() {
  styled ??= loadStyleSheet(`${BASE}/static/practice/prizes.css`);
  return styled;
}

/** @type {(name: string, label: string, parts: HTMLElement[]) => HTMLElement} */
function row(name, label, parts) {
  return el("span", { class: name, role: "img", "aria-label": label }, parts);
}

/** @param {number} count  Of a round's right answers. */
export function stars(count) {
  const parts = Array.from({ length: count }, () => icon("star"));
  return row("stars", ngettext("{count} star", "{count} stars", count), parts);
}

/** @param {Earned} earned */
export function medals({ medals: count, new_medals: fresh = 0 }) {
  const parts = Array.from({ length: count }, (_none, index) =>
    picture("common/icon-medal", { class: index >= count - fresh && "fresh" }),
  );
  return row("medals", ngettext("{count} medal", "{count} medals", count), parts);
}

/** @param {number} count */
function stickersLabel(count) {
  return ngettext("{count} sticker", "{count} stickers", count);
}

/**
 * Her stickers as a pile, with the latest on top.
 * @param {Earned} earned
 */
export function pile({ pictures, stickers: count }) {
  const top = picture(pictures[Math.max(count - 1, 0) % pictures.length]);
  const props = { class: ["sticker", !count && "to-come"] };
  return row("pile", stickersLabel(count), [
    el("span", props, top, count > 1 && el("b", {}, count)),
  ]);
}

/** @param {Earned} earned */
export function album({ pictures, stickers: count, new_stickers: fresh = 0 }) {
  const parts = pictures.map((key, place) => {
    /** @param {number} total */
    const among = (total) => Math.ceil((total - place) / pictures.length);
    const copies = among(count);
    const props = {
      class: ["sticker", !copies && "to-come", copies > among(count - fresh) && "fresh"],
    };
    return el("span", props, picture(key), copies > 1 && el("b", {}, copies));
  });
  return row("album", stickersLabel(count), parts);
}
