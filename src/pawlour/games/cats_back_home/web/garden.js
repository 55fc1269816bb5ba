/** The flower bed: its squares, the trail of cards, the boxes and the figure. */

import { _, el, explain, picture, target, tell } from "../../common/index.js";
import { art, cardName, shapeOf } from "./cards.js";
import { beyond, DIRECTIONS, placeOf, SQUARES, squareName } from "./squares.js";
import { cameHome, isPuzzle, viewOf } from "./view.js";

/** @typedef {import("../../common/types.js").Scene} Scene */
/** @typedef {import("./choice.js").Choice} Choice */
/** @typedef {import("./view.js").Kitten} Kitten */
/** @typedef {import("./view.js").Laid} Laid */

/**
 * A big card is shown the way that it lies.
 * @param {{card: string, footprint: string | null}} laid
 */
export function faceOf({ card, footprint }) {
  return card === "big" ? `big-${footprint}` : card;
}

/** @param {Laid} laid */
function squaresOf({ card, cell, footprint }) {
  return shapeOf(card) && footprint ? [cell, beyond(cell, footprint) ?? cell] : [cell];
}

/**
 * The style that centres something on these squares.
 * @param {string[]} squares
 */
function over(squares) {
  const [first, last] = [placeOf(squares[0]), placeOf(squares[squares.length - 1])];
  return { "--column": (first.column + last.column) / 2, "--row": (first.row + last.row) / 2 };
}

/**
 * A kitten card on its footprint, a little askew.
 * @param {Laid} laid
 * @param {number} index  In the trail.
 */
export function laidCard(laid, index) {
  const face = faceOf(laid);
  const style = { ...over(squaresOf(laid)), "--askew": `${((index * 5) % 7) - 3}deg` };
  return el(
    "span",
    { class: ["piece", "laid", shapeOf(face)], style },
    laid.footprint &&
      picture(art(laid.footprint), { class: "card under", "data-face": laid.footprint }),
    picture(art(face), { class: "card", "data-face": face }),
  );
}

/**
 * @param {Scene} scene
 * @param {{cell: string, owner: number}} box
 */
export function boxCard(scene, { cell, owner }) {
  return el(
    "span",
    { class: "piece boxed", style: over([cell]), "data-box": cell },
    picture(art("box"), { class: "card" }),
    !isPuzzle(scene) && picture(scene.seats[owner].picture, { class: "owner" }),
  );
}

/** @param {string} direction */
function arrow(direction) {
  const turn = `${DIRECTIONS.indexOf(direction) * 90}deg`;
  return el("span", { class: "arrow", style: { rotate: turn } }, picture(art("pointer")));
}

/**
 * The cat on its base, with an arrow for each way that it faces.
 * @param {Kitten} kitten
 */
export function figure({ cell, facing }) {
  return el(
    "span",
    { class: ["piece", "figure", !facing && "free"], style: over([cell]) },
    (facing ? [facing] : DIRECTIONS).map(arrow),
    el("span", { class: "base" }),
    picture(art(facing ? `figure-${facing}` : "figure"), { class: "cat" }),
  );
}

/** @param {string | null} facing */
function facingSentence(facing) {
  /** @type {Record<string, string>} */
  const sentences = {
    up: _("The kitten is here, facing up."),
    right: _("The kitten is here, facing right."),
    down: _("The kitten is here, facing down."),
    left: _("The kitten is here, facing left."),
  };
  return facing ? sentences[facing] : _("The kitten is here, and may go any way.");
}

/**
 * What lies uppermost on a square, in words and as a card to explain.
 * @param {Scene} scene
 * @param {string} square
 * @returns {{text: string, card?: string}}
 */
function contents(scene, square) {
  const { kitten, boxes, trail } = viewOf(scene);
  const box = boxes.find(({ cell }) => cell === square);
  if (box && isPuzzle(scene)) return { text: _("A box is in the way."), card: "box" };
  if (box) {
    const { name } = scene.seats[box.owner];
    return { text: _("A box from {name} blocks it.", { name }), card: "box" };
  }
  const card = trail.filter((laid) => squaresOf(laid).includes(square)).at(-1)?.card;
  if (kitten?.cell === square) return { text: facingSentence(kitten.facing), card };
  if (!card) return { text: _("Only flowers are here.") };
  return { text: _("An old card lies here: {name}.", { name: cardName(card) }), card };
}

/**
 * What a tap on a square does, and the faint picture that shows it.
 * @param {string} square
 * @param {Choice} choice
 * @returns {[Partial<import("../../common/target.js").Target>, string?] | undefined}
 */
function offer(square, choice) {
  const { card, pointed } = choice;
  if (!card) return undefined;
  if (choice.square && choice.square !== square) {
    const from = choice.square;
    const plays = card === "universal" ? [] : choice.playsOn(from);
    const onward = plays.find(({ direction }) => beyond(from, direction) === square);
    if (!onward) return undefined;
    const { move, direction } = onward;
    const onTap = () => choice.play(move);
    return [{ state: "ready", move, pointed: pointed.move === move, onTap }, direction];
  }
  const plays = choice.playsOn(square);
  if (!plays.length) return [{ whyNot: () => choice.whyNot(card, square) }];
  const only = plays.length === 1 ? plays[0] : undefined;
  const big = only ? only.direction : "back-big";
  return [
    {
      state: choice.square ? "chosen" : "ready",
      move: only?.move,
      pointed: pointed.square === square,
      onTap: (event) => choice.tapSquare(square, event),
    },
    shapeOf(card) ? big : card,
  ];
}

/**
 * @param {Scene} scene
 * @param {string} square
 * @param {Choice} choice
 */
function squareTarget(scene, square, choice) {
  const { text, card } = contents(scene, square);
  const onTap = () =>
    card ? explain(card, { secret: false, whyNot: text }) : tell({ text, picture: art("figure") });
  const [options, ghost] = offer(square, choice) ?? [{ onTap }];
  const occupied = viewOf(scene).kitten?.cell === square;
  const label = `${squareName(square)} ${text}`;
  return target(
    { key: square, label, class: ["square", occupied && "occupied"], ...options },
    ghost && picture(art(ghost), { class: "card ghost" }),
  );
}

/**
 * The cards that still show: the last two on each square.
 * @param {Laid[]} trail
 */
function showing(trail) {
  const uppermost = SQUARES.flatMap((square) =>
    trail.filter((laid) => squaresOf(laid).includes(square)).slice(-2),
  );
  return trail.flatMap((laid, index) => (uppermost.includes(laid) ? [laidCard(laid, index)] : []));
}

/**
 * @param {Scene} scene
 * @param {Kitten} kitten
 * @param {Choice} choice
 */
export function garden(scene, kitten, choice) {
  const { trail, boxes } = viewOf(scene);
  const home = cameHome(scene);
  return el(
    "div",
    { class: "bed", role: "group", "aria-label": _("The map") },
    picture(art("map"), { class: "map" }),
    el(
      "div",
      { class: "plots" },
      el("div", { class: "trail" }, showing(trail)),
      boxes.map((box) => boxCard(scene, box)),
      !home && figure(kitten),
      SQUARES.map((square) => squareTarget(scene, square, choice)),
    ),
    home && picture(art("home"), { class: "homecoming", alt: _("The kitten is home.") }),
  );
}
