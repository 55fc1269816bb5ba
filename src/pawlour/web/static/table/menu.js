/** The table's menu. */

import { byId, el } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { rivalsIn, wearsHeadphones } from "../common/secret-speech.js";
import { remember } from "../common/settings.js";
import { hush } from "../common/speech.js";
import { loadModule } from "../ui/api.js";
import { chooser, tile, toggle } from "../ui/controls.js";
import { askGrownUp, gated } from "../ui/gate.js";
import { leave } from "../ui/leaving.js";
import { chooseLanguage, soundButton } from "../ui/preferences.js";
import { openRulebook } from "../ui/rulebook.js";
import { ask, followSheet } from "../ui/sheet.js";
import { openLog } from "./log.js";
import { inCharge } from "./pause-and-end.js";
import { endTurn, sitting } from "./pupil.js";

/** @typedef {import("../ui/protocol.js").Controls} Controls */

/** @param {Controls} controls */
export function paceChooser({ room, command }) {
  const choices = [
    { value: "slow", label: _("Slow"), picture: "common/icon-slow" },
    { value: "normal", label: _("Normal"), picture: "common/avatar-0" },
    { value: "fast", label: _("Fast"), picture: "common/icon-fast" },
  ];
  const field = { key: "pace", title: _("Pace"), choices, value: room.settings.pace };
  return chooser(field, (pace) => command("settings", { pace }));
}

/** @param {Controls} controls */
function headphonesSwitch({ room, tv }) {
  if (tv || !room.you.seats.length || rivalsIn(room) !== "nearby") return null;
  const field = {
    key: "headphones",
    icon: "headphones",
    title: _("I am wearing headphones"),
    help: _("Say my cards and hints aloud. Without headphones, the other players would hear them."),
    value: wearsHeadphones(),
  };
  return toggle(field, (worn) => {
    remember("headphones", worn);
    hush();
  });
}

/** @param {Controls} controls */
async function endGame({ command }) {
  const question = {
    title: _("End the game for everyone?"),
    text: _("Nobody wins, and it cannot be carried on."),
    picture: "common/icon-delete",
    yes: _("End it"),
    no: _("Keep playing"),
  };
  if (await askGrownUp(question)) command("end");
}

/** On a shared tablet it ends the game for all who sit round it, so a slip must not be enough. */
async function leaveClassTable() {
  const question = {
    title: _("Leave the game?"),
    text: _("It cannot be carried on."),
    picture: "common/icon-people",
    yes: _("Leave"),
    no: _("Stay"),
  };
  if (await ask(question)) endTurn();
}

async function openPlayers() {
  const { playersPanel } = await loadModule(() => import("../lobby/players.js"));
  followSheet(_("Players"), "common/icon-people", playersPanel);
}

/**
 * @param {Controls} controls
 * @param {() => void} close
 */
function tiles(controls, close) {
  const { room, command, tv } = controls;
  const playing = room.status === "playing" && !room.tutorial && !tv;
  const curtained = room.you.seats.length > 1 && room.settings.hands === "curtain";
  const handShown = curtained && byId("game").hasAttribute("data-hand-shown");
  const mayPause = playing && !room.paused && inCharge(controls);
  /** @type {(name: string, label: string, action: () => void) => HTMLElement} */
  const item = (name, label, action) =>
    tile(name, label, () => {
      close();
      action();
    });
  const wayOut = sitting?.shared ? ["people", _("Next player")] : ["home", _("Home")];
  return [
    tile("play", _("Play on"), close, { class: "button tile go" }),
    soundButton("tile"),
    item("rules", _("How to play"), () => openRulebook(room)),
    item("log", _("What happened"), openLog),
    !room.tutorial &&
      !room.practice &&
      !sitting &&
      item("people", _("Players"), room.you.host ? gated(openPlayers) : openPlayers),
    playing && handShown && item("eye-closed", _("Hide my cards"), () => command("cover")),
    mayPause && item("pause", _("Pause"), () => command("pause", { paused: true })),
    item("language", _("Language"), chooseLanguage),
    playing &&
      room.you.host &&
      !sitting &&
      item("delete", _("End the game"), () => endGame(controls)),
    item(wayOut[0], wayOut[1], sitting ? leaveClassTable : leave),
  ];
}

export function openMenu() {
  followSheet(_("Menu"), "common/icon-settings", (controls, close) => [
    el("div", { class: "tiles" }, tiles(controls, close)),
    headphonesSwitch(controls),
    controls.room.you.host && !controls.tv && paceChooser(controls),
  ]);
}
