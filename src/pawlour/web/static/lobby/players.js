/** The players during a game: stand-ins, getting a seat back, and putting a device out. */

import { el, icon, picture } from "../common/dom.js";
import { shell } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { seatMarks } from "../common/pieces.js";
import { button, roundButton } from "../ui/controls.js";
import { deviceName, portrait, sceneSeat } from "../ui/seats.js";
import { invitation } from "./invite.js";
import { askToRemove, editSeat } from "./seat-editor.js";
import { showKey } from "./sitting.js";
import { tableSettings } from "./table-settings.js";

/** @typedef {import("../ui/protocol.js").Controls} Controls */

/**
 * @param {Controls} controls
 * @param {number} device
 * @param {string} name
 */
function removeButton(controls, device, name) {
  const remove = () => askToRemove(controls, device);
  const label = _("Remove {name}", { name });
  return roundButton("delete", label, remove, { "data-key": `remove-${device}` });
}

/**
 * @param {Controls} controls
 * @param {number} index
 */
function seatActions(controls, index) {
  const { room, command } = controls;
  const { host, seats: held, device } = room.you;
  const seat = room.seats[index];
  const mine = held.includes(index) || seat.device === device;
  const playing = !seat.bot && room.status === "playing";
  /** @type {(name: string, label: string, type: string) => HTMLElement} */
  const action = (name, label, type) =>
    button(name, label, () => command(type, { seat: index }), { "data-key": `${type}-${index}` });
  const mayReplace = mine || host || (room.you.deputy && seat.gone);
  const mayClaim = !seat.bot && !seat.open && (mine ? seat.stand_in : !seat.online || !held.length);
  const change = _("Change {name}", { name: seat.name });
  const edit = () => editSeat(controls, index);
  return [
    playing && !seat.stand_in && mayReplace && action("play", _("Let a bot play"), "stand-in"),
    mayClaim && action("hand", _("This is me"), "claim"),
    (host || (mine && seat.lent_by === null)) &&
      roundButton("settings", change, edit, { "data-key": `edit-${index}` }),
    host && !mine && seat.device !== null && removeButton(controls, seat.device, seat.name),
  ];
}

/**
 * @param {string} image
 * @param {string} name
 * @param {import("../common/dom.js").Child} marks
 * @param {import("../common/dom.js").Child} actions
 */
function row(image, name, marks, actions) {
  const who = el("span", { class: "player-name" }, el("bdi", {}, name), marks);
  const face = picture(image, { class: "player-face" });
  return el("li", {}, face, who, el("span", { class: "chips" }, actions));
}

/** @param {Controls} controls */
export function playersPanel(controls) {
  const { room, tv } = controls;
  const host = room.you.host && !tv;
  const seated = room.seats.map((seat, index) => {
    const actions = !tv && seatActions(controls, index);
    return !seat.open && row(portrait(seat), seat.name, seatMarks(sceneSeat(room, index)), actions);
  });
  const watching = room.devices
    .filter(({ device, host }) => !host && !room.seats.some((seat) => seat.device === device))
    .map(({ device, tv: isTv, online, waiting }) => {
      const name = deviceName(room, device);
      const marks = [
        waiting > 0 && icon("people", _("Plays in the next game")),
        !online && icon("link-lost", _("Not connected")),
      ];
      const image = isTv ? "common/icon-tv" : "common/icon-eye";
      return row(image, name, marks, host && removeButton(controls, device, name));
    });
  const removed = room.removed.map(({ device, names }) => {
    const name = names[0] ?? _("Removed device {number}", { number: device });
    const restore = () => controls.command("restore-device", { device });
    const props = { "data-key": `restore-${device}` };
    return row("common/icon-lock", name, null, button("undo", _("Let back in"), restore, props));
  });
  const list = el("ul", { class: "players" }, seated, watching, removed);
  const own = !tv && ownActions(controls);
  if (room.status === "lobby") return [list, own];
  return [list, own, ...(host ? tableSettings(controls) : []), invitation(controls)];
}

/** @param {Controls} controls */
function ownActions(controls) {
  const { room, command } = controls;
  const { host, seats } = room.you;
  const hostIsAway = room.devices.some((each) => each.host && !each.online);
  return el(
    "div",
    { class: "chips" },
    !shell && (host || seats.length > 0) && button("key", _("My key"), () => showKey(controls)),
    hostIsAway && button("crown", _("I am the host"), () => command("claim", { seat: null })),
  );
}
