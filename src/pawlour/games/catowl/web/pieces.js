/** Catowl's pieces: their pictures and names, and the shapes of its views and events. */

import { _, cardHelp, preload } from "../../common/index.js";

/**
 * @typedef {import("../../common/types.js").Scene} Scene
 * @typedef {number | string} Face  Of a die: a number, or an attribute.
 */

/**
 * @typedef {object} View
 * @property {string[] | null} card  Its animals; null while it is hidden.
 * @property {Face | null} roll
 * @property {"study" | "answer" | "race"} phase
 * @property {[number, string][]} answers  The moves made on this card, with their seats.
 * @property {number[]} won
 * @property {number} stack
 * @property {boolean} over
 */

/**
 * @typedef {object} Settled
 * @property {string[]} card
 * @property {number | null} winner
 * @property {string} answer  The right move.
 * @property {string | null} attribute  What there was to count; null on a magic card.
 * @property {boolean} [put_away]  In practice, a missed card does not go under the stack.
 */

export const NUMBERS = [1, 2, 3, 4, 5, 6];
export const ATTRIBUTES = ["blue", "orange", "spotted", "striped", "cat", "owl"];
export const TOTEMS = ["orange-cat", "striped-owl", "blue-spotted"];
export const BACK = "catowl/back";

const ANIMALS = ["blue", "orange"].flatMap((colour) =>
  ["spotted", "striped"].flatMap((coat) => [`${colour}-${coat}-cat`, `${colour}-${coat}-owl`]),
);

/** @param {Face | null} face */
export function diePicture(face) {
  return `catowl/die-${face ?? "unrolled"}`;
}

/**
 * All the faces of the die that has this one.
 * @param {Face} face
 * @returns {Face[]}
 */
export function facesWith(face) {
  return typeof face === "number" ? NUMBERS : ATTRIBUTES;
}

/** @param {Face} face */
export function faceName(face) {
  return typeof face === "number" ? String(face) : nameOf(`die-${face}`);
}

/** @param {string} id  Of an animal, a totem or a die's face, in the rules' help. */
export function nameOf(id) {
  return cardHelp(id)?.name ?? id;
}

/** @param {string} move */
export function movePicture(move) {
  const [verb, what] = move.split(" ");
  if (verb === "say") return `catowl/answer-${what}`;
  return verb === "snatch" ? `catowl/totem-${what}` : "common/icon-pass";
}

/** @param {string} move */
export function moveName(move) {
  const [verb, what] = move.split(" ");
  if (verb === "say") return faceName(Number(what) || what);
  return verb === "snatch" ? nameOf(`totem-${what}`) : _("Pass");
}

/** Nothing that a race is decided by may wait for the network. */
export function preloadPieces() {
  return preload([
    ...[...ANIMALS, "empty", "empty-magic", "empty-0", "back"].map((name) => `catowl/${name}`),
    ...[...NUMBERS, ...ATTRIBUTES, null].map(diePicture),
    ...TOTEMS.map((name) => `catowl/totem-${name}`),
  ]);
}
