/** Proving who she is with pictures. */

import { el, fill, icon } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { openSheet } from "../ui/sheet.js";

/** @returns {Record<string, string>} */
function pictureNames() {
  return {
    star: _("Star"),
    crown: _("Crown"),
    trophy: _("Cup"),
    key: _("Key"),
    clock: _("Clock"),
    paw: _("Paw"),
    home: _("House"),
    scissors: _("Scissors"),
    puzzle: _("Puzzle piece"),
  };
}

/**
 * Asks for her pictures, if the page's `data-pictures` has any, until `check` takes them.
 * Resolves to what it gave, or to null if she gives up.
 * @template T
 * @param {number} avatar
 * @param {(password: string[]) => Promise<T | null>} check
 * @returns {Promise<T | null>}
 */
export function withPassword(avatar, check) {
  const { pictures = "[]", passwordLength } = document.body.dataset;
  /** @type {string[]} */
  const offered = JSON.parse(pictures);
  if (!offered.length) return check([]);
  const [length, names] = [Number(passwordLength), pictureNames()];
  /** @type {string[]} */
  let given = [];
  /** @type {T | null} */
  let answer = null;
  const slots = el("p", { class: "password", "aria-hidden": true });
  const draw = () =>
    fill(
      slots,
      Array.from({ length }, (_none, at) => el("span", {}, given[at] && icon(given[at]))),
    );
  /** @param {string} name */
  const press = async (name) => {
    if (given.includes(name) || given.length === length) return;
    given.push(name);
    draw();
    if (given.length < length) return;
    answer = await check(given);
    if (answer) return sheet.close();
    given = [];
    draw();
  };
  const keys = offered.map((name) => {
    const props = { type: "button", class: "button", "data-key": `picture-${name}` };
    return el("button", { ...props, onclick: () => press(name) }, icon(name, names[name]));
  });
  const pad = el("div", { class: "password-keys" }, keys);
  const sheet = openSheet(_("Tap your pictures"), `common/avatar-${avatar}`, slots, pad);
  draw();
  return new Promise((resolve) => sheet.dialog.addEventListener("close", () => resolve(answer)));
}
