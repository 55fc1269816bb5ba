/** The fields in which someone gets a name and a cat. */

import { BASE } from "../common/base.js";
import { el } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { request } from "./api.js";
import { chooser } from "./controls.js";

/** @typedef {{avatar: number, name: string, looks: string}} Cat */

const LONGEST_NAME = 24;

/** @type {Promise<Cat[]> | undefined} */
let all;

/** By avatar. */
export function cats() {
  all ??= request("GET", `${BASE}/api/cats`).then((found) => found ?? []);
  return all;
}

/**
 * @param {string} value
 * @param {(name: string) => void} onChange
 */
export function nameField(value, onChange) {
  const limits = { maxlength: LONGEST_NAME, autocomplete: "off", spellcheck: "false" };
  const input = el("input", { type: "text", value, "data-key": "name", ...limits });
  input.addEventListener("change", () => input.value.trim() && onChange(input.value.trim()));
  return el("label", { class: "field row" }, el("strong", {}, _("Name")), input);
}

/**
 * @param {number} value
 * @param {(avatar: number) => void} onChange
 * @param {Cat[]} offered
 */
export function avatarField(value, onChange, offered) {
  const choices = offered.map(({ avatar, looks }) => {
    return { value: avatar, label: looks, picture: `common/avatar-${avatar}`, bare: true };
  });
  const field = chooser({ key: "avatar", title: _("Choose a cat"), choices, value }, onChange);
  field.classList.add("cat-field");
  return field;
}
