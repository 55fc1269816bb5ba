/** Sheets in which a seat gets its name, face, level and aids. */

import { el } from "../kit/dom.js";
import { _ } from "../kit/i18n.js";
import { button, chooser, stepper, toggle } from "../ui/controls.js";
import { botLevels, family, portrait } from "../ui/seats.js";
import { openSheet } from "../ui/sheet.js";

/** @typedef {import("../ui/protocol.js").Controls} Controls */
/** @typedef {import("../ui/protocol.js").RoomSeat} RoomSeat */

const LONGEST_NAME = 24;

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
 */
export function avatarField(value, onChange) {
  /** @type {string[]} */
  const names = JSON.parse(document.body.dataset.avatars ?? "[]");
  const choices = names.map((label, index) => {
    return { value: index, label, picture: `common/avatar-${index}`, bare: true };
  });
  return chooser({ key: "avatar", title: _("Choose a cat"), choices, value }, onChange);
}

/**
 * The aids that matter under these rules, and any other that is on, so that it can be turned off.
 * @param {Controls["room"]} room
 * @param {RoomSeat} seat
 * @param {(change: object) => void} edit
 */
function aidFields({ game, options }, seat, edit) {
  const headStart = {
    key: "head-start",
    picture: "common/icon-head-start",
    title: _("Head start"),
    help: _("Seconds taken off this player's time in each race."),
    value: seat.head_start_ms / 1000,
    max: 5,
    step: 0.25,
  };
  const marks = {
    key: "count-marks",
    icon: "count-marks",
    title: _("Counting marks"),
    help: _("Tap each animal to mark and count it."),
    value: seat.count_marks,
  };
  const memory = {
    key: "memory",
    icon: "memory",
    title: _("Memory aid"),
    help: _("Shows what the others have asked for."),
    value: seat.memory_aid,
  };
  return [
    (options.mode === "snatch" || seat.head_start_ms > 0) &&
      stepper(headStart, (seconds) => edit({ head_start_ms: Math.round((seconds ?? 0) * 1000) })),
    (options.mode === "count" || seat.count_marks) &&
      toggle(marks, (on) => edit({ count_marks: on })),
    (game === "kooky-cats" || seat.memory_aid) && toggle(memory, (on) => edit({ memory_aid: on })),
  ];
}

/**
 * @param {Controls} controls
 * @param {number} index
 */
export function editSeat({ room, command }, index) {
  const seat = room.seats[index];
  const { host } = room.you;
  const person = !seat.bot && !seat.open;
  const inLobby = room.status === "lobby";
  /** @param {object} change */
  const edit = (change) => command("edit-seat", { seat: index, ...change });
  /** @type {(type: string, keys?: object) => () => void} */
  const closeAnd = (type, keys) => () => {
    sheet.close();
    command(type, { seat: index, ...keys });
  };
  const levels = Object.entries(botLevels()).map(([value, label]) => {
    return { value, label, picture: `common/bot-${value}` };
  });
  const level = { key: "bot", title: _("Bot"), choices: levels, value: seat.bot ?? "" };
  const earlier = closeAnd("move-seat", { to: index - 1 });
  const sheet = openSheet(
    seat.open ? _("Free seat") : seat.name,
    portrait(seat),
    !seat.open && nameField(seat.name, (name) => edit({ name })),
    !seat.open && avatarField(seat.avatar, (avatar) => edit({ avatar })),
    !person && host && chooser(level, (bot) => edit({ bot })),
    person && host && aidFields(room, seat, edit),
    el(
      "div",
      { class: "chips" },
      inLobby && host && index > 0 && button("back", _("Play earlier"), earlier),
      inLobby && button("delete", _("Remove"), closeAnd("remove-seat")),
      button("yes", _("Done"), () => sheet.close(), { class: "button go" }),
    ),
  );
  return sheet;
}

/** @param {Controls} controls */
export function askToSit({ room, command }) {
  const taken = room.seats.filter((seat) => !seat.open).map((seat) => seat.avatar);
  const known = room.you.seats.length ? undefined : family()[0];
  let name = known?.name;
  let avatar = known?.avatar ?? 0;
  while (taken.includes(avatar)) avatar = (avatar + 1) % 12;
  const sit = () => {
    sheet.close();
    command("sit", { name, avatar });
  };
  const sheet = openSheet(
    _("Who are you?"),
    "common/icon-people",
    avatarField(avatar, (chosen) => {
      avatar = chosen;
    }),
    nameField(name ?? "", (typed) => {
      name = typed;
    }),
    el("div", { class: "chips" }, button("yes", _("Sit down"), sit, { class: "button go" })),
  );
}
