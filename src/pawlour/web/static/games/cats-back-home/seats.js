/** The players round the table, the decks, and the button that ends a turn. */

import { _, el, icon, picture, seatBadge, stack, target, tell } from "../../kit/index.js";
import { art, deckCount, stackName, stacksOf } from "./cards.js";
import { hiddenHand, openHand, ownHand } from "./hand.js";
import { handOf, latest, viewOf } from "./view.js";

/** @typedef {import("../../kit/types.js").Scene} Scene */
/** @typedef {import("./choice.js").Choice} Choice */

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function opponent(scene, seat) {
  const { name, picture: avatar } = scene.seats[seat];
  const counts = viewOf(scene).counts[seat];
  const cards = handOf(scene, seat);
  const holdings = cards
    ? stacksOf(cards).map(([card, count]) => stackName(card, count))
    : Object.entries(counts).map(([deck, count]) => deckCount(deck, count));
  const text = _("{name} holds: {cards}.", { name, cards: holdings.join(", ") });
  const drawn = target(
    {
      key: `seat-${seat}`,
      label: text,
      class: ["player", scene.actors.includes(seat) && "to-move"],
      onTap: () => tell({ text, picture: avatar }),
    },
    seatBadge(scene, seat),
    cards ? openHand(cards) : hiddenHand(counts),
  );
  drawn.dataset.holder = String(seat);
  return drawn;
}

/**
 * The cards of the seat at the bottom.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Choice} choice
 */
export function tray(scene, seat, choice) {
  const cards = handOf(scene, seat);
  const held = cards ? ownHand(cards, choice) : hiddenHand(viewOf(scene).counts[seat]);
  return el("div", { class: "tray", "data-holder": seat }, held);
}

/** @param {Scene} scene */
export function piles(scene) {
  const { decks, kitten } = viewOf(scene);
  const counts = Object.entries(decks);
  const left = counts.map(([deck, count]) => deckCount(deck, count)).join(", ");
  const text = _("Left to draw: {cards}.", { cards: left });
  const stacks = counts.map(([deck, count]) =>
    el("span", { "data-deck": deck }, stack(art(`back-${deck}`), count, { alwaysCount: true })),
  );
  const onTap = () => tell({ text, picture: art("back-footprint") });
  const roll = latest(scene, "rolled")?.roll;
  const die =
    scene.options.draw === "die" &&
    picture(art(`die-${roll ?? 6}`), {
      class: "die",
      alt: roll ? _("The die shows {roll}.", { roll }) : "",
    });
  return el(
    "div",
    { class: "piles" },
    kitten && picture(art("home-empty"), { class: "house" }),
    target({ key: "decks", label: text, class: "decks", onTap }, stacks, die),
  );
}

/**
 * It glows brightly only once there is nothing better to do.
 * @param {Choice} choice
 */
export function endTurn(choice) {
  const ready = choice.canPlay("end");
  const label = _("End turn");
  return target(
    {
      key: "end",
      label,
      class: ["button", "end-turn", ready && choice.plays.length === 1 && "go"],
      state: ready ? "ready" : "idle",
      move: "end",
      pointed: choice.pointed.card === "end",
      onTap: () => choice.play("end"),
      whyNot: () => choice.frame.whyNot(choice.seat, "end"),
    },
    icon("pass"),
    el("span", {}, label),
  );
}
