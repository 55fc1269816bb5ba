/** What the room asks of this screen: let someone back in, or find a stand-in for who has gone. */

import { byId, el, picture } from "../kit/dom.js";
import { _ } from "../kit/i18n.js";
import { button, refill, roundButton } from "../ui/controls.js";
import { portrait } from "../ui/seats.js";
import { inCharge } from "./stops.js";

/** @typedef {import("../ui/protocol.js").Controls} Controls */

// A reload or a short sleep is no reason to trouble the host.
const ABSENCE_MS = 6000;
/** When each absent seat was first missed; Infinity once the host has chosen to wait. */
const missedAt = new Map();
/** Seats that whoever is at this screen has said are not theirs. */
const declined = new Set();
let timer = 0;

/**
 * @param {string} image
 * @param {string} text
 * @param {...import("../kit/dom.js").Child} buttons
 */
function banner(image, text, ...buttons) {
  return el("div", { class: "request" }, picture(image), el("p", {}, text), ...buttons);
}

/** @param {Controls} controls */
function claim({ room, command }) {
  const host = room.devices.find((each) => each.host)?.device;
  const first = room.claims.find(({ seat }) => room.you.host || room.seats[seat].device === host);
  if (!first) return null;
  const seat = room.seats[first.seat];
  /** @param {boolean} allow */
  const answer = (allow) => () => command("answer-claim", { device: first.device, allow });
  return banner(
    portrait(seat),
    _("Is {name} back, on another device?", { name: seat.name }),
    roundButton("yes", _("Yes, give them the seat"), answer(true)),
    roundButton("no", _("No"), answer(false)),
  );
}

/** @param {Controls} controls */
function absence(controls) {
  const { room, command } = controls;
  const index = [...missedAt].find(([, since]) => Date.now() - since >= ABSENCE_MS)?.[0];
  if (index === undefined) return null;
  const wait = () => {
    missedAt.set(index, Infinity);
    showRequests(controls);
  };
  return banner(
    portrait(room.seats[index]),
    _("{name} is not connected.", { name: room.seats[index].name }),
    button("play", _("Let a bot play"), () => command("stand-in", { seat: index })),
    roundButton("wait", _("Wait"), wait),
  );
}

/**
 * Someone who has just come in may be the player who is missing.
 * @param {Controls} controls
 */
function vacancy(controls) {
  const { room, command } = controls;
  if (room.claims.some(({ device }) => device === room.you.device)) {
    return banner("common/icon-wait", _("The host is being asked to give you the seat."));
  }
  const index = room.seats.findIndex((seat, number) => {
    return !seat.bot && !seat.online && !declined.has(number);
  });
  if (index < 0 || room.you.seats.length || room.you.host || room.status !== "playing") return null;
  const decline = () => {
    declined.add(index);
    showRequests(controls);
  };
  const claimIt = () => command("claim", { seat: index });
  return banner(
    portrait(room.seats[index]),
    _("Are you {name}?", { name: room.seats[index].name }),
    roundButton("yes", _("This is me"), claimIt, { "data-key": `claim-${index}` }),
    roundButton("no", _("No"), decline),
  );
}

/** @param {Controls} controls */
export function showRequests(controls) {
  const { room, tv } = controls;
  for (const index of new Set([...missedAt.keys(), ...room.seats.keys()])) {
    const seat = room.seats[index];
    const absent = room.status === "playing" && seat && !seat.online && !seat.bot && !seat.stand_in;
    if (!absent) missedAt.delete(index);
    else if (!missedAt.has(index)) missedAt.set(index, Date.now());
  }
  clearTimeout(timer);
  if ([...missedAt.values()].some((since) => since < Infinity && Date.now() - since < ABSENCE_MS)) {
    timer = setTimeout(() => showRequests(controls), ABSENCE_MS);
  }
  const question = inCharge(controls) && (claim(controls) ?? absence(controls));
  refill(byId("requests"), question || (!tv && vacancy(controls)));
}
