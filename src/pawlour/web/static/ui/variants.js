/** Where a variant can be taken: to a table, to the lab, to paper or to a file. */

import { request, rulesQuery } from "./api.js";
import { family } from "./seats.js";

/**
 * @typedef {object} Variant
 * @property {string} game
 * @property {string | null} variant_name
 * @property {number} players
 * @property {import("../kit/types.js").Json} options  Those that were changed.
 */

/** @param {Variant} variant */
function query({ variant_name, players, options }) {
  const fields = rulesQuery(players, options);
  if (variant_name) fields.set("variant", variant_name);
  return fields;
}

/** @param {Variant} variant */
export function labAddress(variant) {
  return `/lab/${variant.game}?${query(variant)}`;
}

/** @param {Variant} variant */
export function printAddress(variant) {
  return `/print/${variant.game}?${query(variant)}`;
}

/** @param {Variant} variant */
export function fileAddress(variant) {
  return `/api/games/${variant.game}/variant.toml?${query(variant)}`;
}

/**
 * Sits down to it, with bots in the other seats.
 * @param {Variant} variant
 */
export async function playVariant({ game, variant_name, players, options }, { start = true } = {}) {
  const seats = [family()[0] ?? {}, ...Array(players - 1).fill({ bot: "easy" })];
  const made = await request("POST", "/api/rooms", { game, variant_name, options, seats, start });
  if (made) location.assign(made.url);
}
