/** What the rules tell this table. See docs/games/cats-back-home.md. */

/** @typedef {import("../../common/types.js").Scene} Scene */
/** @typedef {{cell: string, facing: string | null}} Kitten */
/** @typedef {{card: string, cell: string, footprint: string | null}} Laid */

/**
 * @typedef {object} View
 * @property {string[] | null} hand
 * @property {Record<string, number>[]} counts  For each seat, its cards from each deck.
 * @property {Record<string, number>} decks
 * @property {Kitten} [kitten]  The first prototype has no map, so no kitten, trail or boxes.
 * @property {Laid[]} trail
 * @property {{cell: string, owner: number}[]} boxes
 * @property {string[]} played_cards  The first prototype's pile, last on top.
 * @property {string | null} end_reason
 */

/** @param {Scene} scene */
export function viewOf(scene) {
  return /** @type {View} */ (scene.view);
}

/**
 * A seat's cards, if this screen may see them.
 * @param {Scene} scene
 * @param {number} seat
 * @returns {string[] | null}
 */
export function handOf(scene, seat) {
  return (seat === scene.viewer ? scene.view : scene.open[seat])?.hand ?? null;
}

/**
 * The latest event of a type.
 * @param {Scene} scene
 * @param {string} type
 */
export function latest(scene, type) {
  return scene.history.filter((event) => event.type === type).at(-1);
}

/**
 * A puzzle has one seat, and no decks to draw from or turn to end.
 * @param {Scene} scene
 */
export function isPuzzle(scene) {
  return scene.seats.length === 1;
}

/** @param {Scene} scene */
export function cameHome(scene) {
  return viewOf(scene).end_reason === "home";
}
