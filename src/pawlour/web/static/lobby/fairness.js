/** Make it fair, and a seat's help. */

import { el, icon, picture } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { say } from "../common/speech.js";
import { button, chooser, stepper } from "../ui/controls.js";
import { gated } from "../ui/gate.js";
import { portrait } from "../ui/seats.js";
import { openSheet } from "../ui/sheet.js";

/** @typedef {import("../ui/protocol.js").Controls} Controls */

/** @param {Controls["room"]} room */
export function canBeMadeFair({ offers, seats, practice }) {
  return offers.help > 0 && !practice && seats.filter((seat) => !seat.open).length > 1;
}

/** Switching it off and on again is the way to correct an answer. */
let asksAgain = false;

/**
 * Resolves to whether each of these seats is little, or to null if nobody answers.
 * @param {Controls["room"]["seats"]} seats
 * @param {number[]} asked
 * @returns {Promise<Map<number, boolean | null> | null>}
 */
function askWhoIsLittle(seats, asked) {
  /** @type {Map<number, boolean | null>} */
  const answers = new Map();
  const choices = [
    { value: true, label: _("Little"), picture: "common/icon-little" },
    { value: false, label: _("Grown-up"), picture: "common/icon-grown-up" },
  ];
  const done = button("yes", _("Done"), () => dialog.close("yes"), {
    class: "button go",
    disabled: true,
  });
  const rows = asked.map((index) => {
    const field = { key: `little-${index}`, title: seats[index].name, choices, value: null };
    const size = chooser(field, (little) => {
      answers.set(index, little);
      done.disabled = answers.size < asked.length;
    });
    return el("div", { class: "size-row" }, picture(portrait(seats[index])), size);
  });
  const foot = el("div", { class: "sheet-foot" }, done);
  const { dialog } = openSheet(_("Who is little?"), "common/icon-fair", rows, foot);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? answers : null));
  });
}

/**
 * Resolves to whether it was done.
 * @param {Controls} controls
 */
async function makeFair({ room: { seats }, command }) {
  const asked = [...seats.keys()].filter((index) => {
    const { known, bot, open } = seats[index];
    return !known || (asksAgain && !bot && !open);
  });
  const answers = asked.length ? await askWhoIsLittle(seats, asked) : new Map();
  if (!answers) return false;
  asksAgain = false;
  /** @param {boolean} little */
  const those = (little) => asked.filter((index) => answers.get(index) === little);
  return Boolean(await command("make-fair", { little: those(true), grown_up: those(false) }));
}

/**
 * Whoever sits down later has not been asked about, so a tap then asks.
 * @param {Controls} controls
 */
export function fairButton(controls) {
  const { room, command } = controls;
  const isOn = room.settings.fair && room.seats.every((seat) => seat.known);
  const onclick = async () => {
    if (isOn) asksAgain = Boolean(await command("make-fair", { fair: false }));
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
    const lines = perks[index].map(({ text, picture: key, count }) => {
      const badge = count > 0 && el("b", { "aria-hidden": true }, count);
      return el("p", {}, picture(key, { class: "icon" }), badge, el("span", {}, text));
    });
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
  /** @type {() => void} */
  const reveal = () => opener.replaceWith(stepper(field, (steps) => onChange(steps ?? 0)));
  const opener = el(
    "div",
    { class: "chips" },
    button("fair", _("Help"), gated(reveal), { "data-key": "open-help" }),
  );
  return opener;
}
