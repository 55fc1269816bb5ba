/** The page of a room: its lobby, then its table. */

import { BASE } from "../common/base.js";
import { byId, fill } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { setPace } from "../common/pace.js";
import { speechNeedsTap } from "../common/speech.js";
import { complain, loadModule } from "../ui/api.js";
import { closeGate } from "../ui/gate.js";
import { guardLeaving } from "../ui/leaving.js";
import { closeSheets, refreshSheets } from "../ui/sheet.js";
import { holdStill, ignoreBursts } from "../ui/tap-bursts.js";
import { followAttention } from "./attention.js";
import { awakeNeedsTap, keepAwake } from "./awake.js";
import { tellLatecomer } from "./collected.js";
import { askForTap, waitForTap } from "./first-tap.js";
import { Link } from "./link.js";
import { openMenu } from "./menu.js";
import { backToPlay, sitting } from "./pupil.js";
import { showRequests } from "./requests.js";
import { Screen } from "./screen.js";

/** @typedef {import("../ui/protocol.js").News} News */

/** @type {Record<string, number>} */
const PACES = { slow: 1.5, normal: 1, fast: 0.55, instant: 0 };
/** Refusals of taps that were too many, too soon or too late: nothing to tell a child about. */
const HARMLESS = ["stale", "too-soon", "too-late"];

const { room: id, screen: kind } = document.body.dataset;
const tv = kind === "tv";
const linkLost = /** @type {HTMLElement} */ (byId("link-lost").querySelector("p"));
const LINK_LOST = linkLost.textContent;
const silenced = speechNeedsTap();
let status = "";
/** News of a lesson that waits to learn whether it would be heard. @type {News[] | null} */
let held = null;
let isFirstNews = true;
/** @type {import("../ui/protocol.js").Controls | undefined} */
let latest;
/** @type {Promise<import("../lobby/lobby.js").Lobby> | undefined} */
let lobby;

/** @type {import("../ui/protocol.js").Command} */
async function command(type, keys = {}) {
  const answer = await link.command({ type, ...keys });
  if (answer.type === "ok") return answer;
  if (!HARMLESS.includes(answer.code)) complain(answer.message);
  // A control that was refused goes back to what the room really has.
  if (latest) showControls(latest);
  return null;
}

/** @param {boolean} inLobby */
function showPart(inLobby) {
  if (!inLobby) fill(byId("lobby"));
  byId("lobby").hidden = !inLobby;
  byId("game").hidden = inLobby;
  document.body.classList.toggle("at-table", !inLobby);
}

/** @param {import("../ui/protocol.js").Room} room */
function onRoom(room) {
  if (sitting && room.status === "lobby") return backToPlay();
  const crossed = room.status !== status && (status === "lobby" || room.status === "lobby");
  // Seats are put in a new order between games, so an open sheet might name the wrong one.
  if (crossed || (latest && room.games !== latest.room.games)) closeSheets();
  if (room.status === "playing" && status !== "playing") closeGate();
  status = room.status;
  document.title = `${room.title} · Pawlour`;
  document.body.dataset.status = status;
  document.body.classList.toggle("tall-bar", room.tutorial);
  setPace(PACES[room.settings.pace]);
  guardLeaving(status === "playing" && !tv && !sitting && room.you.seats.length > 0);
  showPart(status === "lobby");
  showControls({ room, command, tv });
  if (!tv && status !== "lobby") tellLatecomer(room);
}

/** @param {import("../ui/protocol.js").Controls} controls */
function showControls(controls) {
  latest = controls;
  refreshSheets(controls);
  showRequests(controls);
  if (status === "lobby") {
    lobby ??= loadModule(() => import("../lobby/lobby.js")).then((module) => module.openLobby());
    lobby.then((opened) => status === "lobby" && opened.update(controls));
  }
}

/** @param {News} message */
function show(message) {
  if (message.type === "room") onRoom(message);
  keepAwake(tv || (status === "playing" && !latest?.room.paused));
  if (tv && awakeNeedsTap()) askForTap(_("Tap anywhere to keep this screen on."));
  screen.director.receive(message);
}

/** A lesson is told aloud to a child who cannot read, so it does not begin until it can be heard. */
async function beginLesson() {
  held = [];
  const mustWait = await silenced;
  const news = held;
  held = null;
  if (mustWait) link.rest(waitForTap());
  else news.forEach(show);
}

/** @param {News} message */
function onNews(message) {
  if (isFirstNews && message.type === "room") {
    isFirstNews = false;
    if (message.tutorial) beginLesson();
    else silenced.then((needed) => needed && askForTap(_("Tap anywhere to hear the game.")));
  }
  if (held) held.push(message);
  else show(message);
}

const screen = new Screen(command, (beat) => link.signal({ type: "shown", beat }), tv);
const link = new Link(`${BASE}/api/rooms/${id}/socket${tv ? "?screen=tv" : ""}`, {
  onNews,
  onBlocked() {
    linkLost.textContent = _(
      "Something on this network, such as a proxy, VPN or filter, is blocking WebSockets, which the game needs. Try another network, or ask whoever runs it to allow them.",
    );
  },
  onLink(up, why) {
    linkLost.textContent = why ?? LINK_LOST;
    byId("link-lost").hidden = up;
    if (!up) return;
    // From now on the table waits for this screen's animations.
    link.signal({ type: "shown", beat: 0 });
    retellAttention();
  },
  onTrouble: complain,
  onClosed(message) {
    guardLeaving(false);
    keepAwake(false);
    closeSheets();
    showPart(false);
    screen.close(message);
  },
});

const retellAttention = followAttention(
  (away) => tv || link.signal({ type: "away", id: "away", away }),
);

byId("menu").addEventListener("click", openMenu);
ignoreBursts();
holdStill(byId("stage"));
