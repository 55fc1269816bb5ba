/** The players during a game: stand-ins, getting a seat back, and putting a device out. */

import { el, picture } from "../kit/dom.js";
import { _ } from "../kit/i18n.js";
import { seatMarks } from "../kit/pieces.js";
import { inCharge } from "../table/stops.js";
import { button, roundButton } from "../ui/controls.js";
import { portrait, sceneSeat } from "../ui/seats.js";
import { ask } from "../ui/sheet.js";
import { invitation } from "./invite.js";
import { editSeat } from "./seat-editor.js";
import { tableSettings } from "./table-settings.js";

/** @typedef {import("../ui/protocol.js").Controls} Controls */

/**
 * @param {Controls} controls
 * @param {number} device
 * @param {string} name
 */
function removeButton({ command }, device, name) {
  const question = {
    title: _("Remove {name}?", { name }),
    text: _("That device cannot come back. In a game, bots take over its seats."),
    picture: "common/icon-delete",
    yes: _("Remove"),
    no: _("Keep"),
  };
  const remove = async () => (await ask(question)) && command("remove-device", { device });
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
  const mayReplace = mine || host || (inCharge(controls) && !seat.online);
  const mayClaim = !seat.bot && !seat.open && (seat.stand_in || (!mine && !seat.online));
  const change = _("Change {name}", { name: seat.name });
  const edit = () => editSeat(controls, index);
  return [
    playing && !seat.stand_in && mayReplace && action("play", _("Let a bot play"), "stand-in"),
    mayClaim && action("hand", _("This is me"), "claim"),
    (host || mine) && roundButton("settings", change, edit, { "data-key": `edit-${index}` }),
    host && !mine && seat.device !== null && removeButton(controls, seat.device, seat.name),
  ];
}

/**
 * @param {string} image
 * @param {string} name
 * @param {import("../kit/dom.js").Child} marks
 * @param {import("../kit/dom.js").Child} actions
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
    return !seat.open && row(portrait(seat), seat.name, seatMarks(sceneSeat(seat)), actions);
  });
  const watching = room.devices
    .filter(({ device, host }) => !host && !room.seats.some((seat) => seat.device === device))
    .map(({ device }, index) => {
      const name = _("Spectator {number}", { number: index + 1 });
      return row("common/icon-eye", name, null, host && removeButton(controls, device, name));
    });
  const list = el("ul", { class: "players" }, seated, watching);
  if (room.status === "lobby") return [list];
  return [list, ...(host ? tableSettings(controls) : []), invitation(controls)];
}
