/** Make it fair, and a seat's help. */

import { el, icon, picture } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { perkMark } from "../common/pieces.js";
import { say } from "../common/speech.js";
import { button, chooser, stepper } from "../ui/controls.js";
import { portrait } from "../ui/seats.js";
import { openSheet } from "../ui/sheet.js";

/** @typedef {import("../ui/protocol.js").Controls} Controls */

/** @param {Controls["room"]} room */
export function canBeMadeFair({ offers, seats, practice }) {
  return offers.help > 0 && !practice && seats.filter((seat) => !seat.open).length > 1;
}

/**
 * Resolves to the seats that are little, or to null if nobody answers.
 * @param {Controls["room"]} room
 * @returns {Promise<number[] | null>}
 */
function askWhoIsLittle({ seats }) {
  /** @type {Set<number>} */
  const little = new Set();
  const choices = [
    { value: true, label: _("Little"), picture: "common/icon-little" },
    { value: false, label: _("Grown-up"), picture: "common/icon-grown-up" },
  ];
  const rows = seats.map((seat, index) => {
    const field = { key: `little-${index}`, title: seat.name, choices, value: false };
    const size = chooser(field, (small) => (small ? little.add(index) : little.delete(index)));
    return !seat.known && el("div", { class: "size-row" }, picture(portrait(seat)), size);
  });
  const done = button("yes", _("Done"), () => dialog.close("yes"), { class: "button go" });
  const foot = el("div", { class: "sheet-foot" }, done);
  const { dialog } = openSheet(_("Who is little?"), "common/icon-fair", rows, foot);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? [...little] : null));
  });
}

/**
 * Resolves to whether it was done.
 * @param {Controls} controls
 */
export async function makeFair({ room, command }) {
  const little = room.seats.every((seat) => seat.known) ? [] : await askWhoIsLittle(room);
  return Boolean(little && (await command("make-fair", { little })));
}

/**
 * Whoever sits down later has not been asked about, so a tap then asks.
 * @param {Controls} controls
 */
export function fairButton(controls) {
  const { room, command } = controls;
  const isOn = room.settings.fair && room.seats.every((seat) => seat.known);
  const onclick = async () => {
    if (isOn) command("make-fair", { fair: false });
    else if (await makeFair(controls)) say(_("Now everyone can win."));
  };
  const props = { type: "button", class: "button fair", "data-key": "fair", onclick };
  const label = el("span", {}, _("Make it fair"));
  return el(
    "button",
    { ...props, "aria-pressed": String(isOn) },
    icon("fair"),
    label,
    isOn && icon("yes"),
  );
}

/**
 * What each seat's help gives, for everyone to see.
 * @param {Controls["room"]} room
 */
export function helpList({ seats, perks, settings }) {
  const rows = seats.map((seat, index) => {
    const lines = perks[index].map((perk) =>
      el("p", {}, perkMark(perk), el("span", { "aria-hidden": true }, perk.text)),
    );
    return (
      lines.length > 0 &&
      el("li", {}, picture(portrait(seat), { alt: seat.name }), el("div", {}, lines))
    );
  });
  if (rows.some(Boolean)) return el("ul", { class: "helped" }, rows);
  return settings.fair && el("p", {}, _("Nobody needs help."));
}

/**
 * @param {Controls["room"]} room
 * @param {number} index
 * @param {(steps: number) => void} onChange
 */
export function helpField({ seats, offers }, index, onChange) {
  const field = {
    key: "help",
    picture: "common/icon-fair",
    title: _("Help"),
    help: _("Each step makes the game easier for this player. Everyone sees it."),
    value: seats[index].help,
    max: offers.help,
  };
  return stepper(field, (steps) => onChange(steps ?? 0));
}
