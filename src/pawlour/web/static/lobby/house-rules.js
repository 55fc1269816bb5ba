/** Choosing the game and its rules. */

import { el } from "../kit/dom.js";
import { _ } from "../kit/i18n.js";
import { readVariant } from "../ui/api.js";
import { button, link } from "../ui/controls.js";
import { optionFields } from "../ui/options-form.js";
import { labAddress, printAddress } from "../ui/variants.js";

/** @typedef {import("../ui/protocol.js").Controls} Controls */
/** @typedef {import("../kit/types.js").Json} Json */
/** @typedef {import("../ui/protocol.js").GameInfo} GameInfo */

/** Options that choose what is played, rather than a detail of it: the lobby itself shows them. */
export const HEADLINE_OPTIONS = ["mode", "variant"];
/** Options on their way to the server, which the next change must build on. @type {Json | null} */
let unanswered = null;

/**
 * @param {Controls} controls
 * @param {GameInfo} game
 * @param {(name: string) => boolean} wanted
 */
export function ruleFields({ room, command }, game, wanted) {
  const names = Object.keys(game.options.properties).filter(wanted);
  return optionFields(game.options, room.options, names, (name, value) => {
    const options = { ...(unanswered ?? room.changed_options), [name]: value };
    if (value === null) delete options[name];
    unanswered = options;
    command("set-game", { game: room.game, options, variant_name: null }).then(() => {
      if (unanswered === options) unanswered = null;
    });
  });
}

/**
 * @param {Controls["room"]} room
 * @param {GameInfo} game
 */
export function variantOf({ variant_name, changed_options, seats }, game) {
  const players = Math.min(Math.max(seats.length, game.min_players), game.max_players);
  return { game: game.name, variant_name, players, options: changed_options };
}

/** @param {Controls} controls */
async function openVariant({ command }) {
  const variant = await readVariant();
  if (!variant) return;
  const { game, options, variant_name } = variant;
  command("set-game", { game, options, variant_name });
}

/**
 * @param {Controls} controls
 * @param {GameInfo} game
 */
export function houseRules(controls, game) {
  const { room, command } = controls;
  const reset = () => command("set-game", { game: room.game, options: {}, variant_name: null });
  return [
    el(
      "div",
      { class: "chips" },
      button("undo", _("Usual rules"), reset),
      button("upload", _("Open a variant file"), () => openVariant(controls)),
      link("print", _("Print"), printAddress(variantOf(room, game))),
      link("lab", _("Open in the lab"), labAddress(variantOf(room, game))),
    ),
    ...ruleFields(controls, game, (name) => !HEADLINE_OPTIONS.includes(name)),
  ];
}
