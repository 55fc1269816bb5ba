/** A household's players: adding one, changing one, and saying who is playing. */

import { BASE } from "../common/base.js";
import { el, icon } from "../common/dom.js";
import { _, language } from "../common/i18n.js";
import { listPlayers, PLAYERS, request } from "../ui/api.js";
import { avatarField, cats, nameField } from "../ui/cat-fields.js";
import { chooser } from "../ui/controls.js";
import { closeGate } from "../ui/gate.js";
import { openSheet } from "../ui/sheet.js";

/** @typedef {import("../ui/api.js").Player} Player */

/**
 * Resolves to whether the page must be loaded again, in her language.
 * @param {Pick<Player, "id" | "language"> | null} player  Null for a guest.
 */
export async function choosePlayer(player) {
  closeGate();
  await request("PUT", `${BASE}/api/player`, { profile: player?.id ?? null }, { retry: true });
  return (player?.language || language) !== language;
}

/** Resolves to the new player, or to null. */
export function addPlayer() {
  return editPlayer(null);
}

/**
 * Resolves to her as she now is, or to null if the sheet was closed.
 * @param {Player | null} player  Null makes a new one.
 * @returns {Promise<Player | null>}
 */
export async function editPlayer(player) {
  return editProfile(player, await listPlayers(), PLAYERS);
}

/**
 * The same, in a household or a class.
 * @param {Player | null} player
 * @param {Player[]} players  All who are there.
 * @param {string} address  Their route.
 * @returns {Promise<Player | null>}
 */
export async function editProfile(player, players, address) {
  const all = await cats();
  if (document.querySelector(".player-form")) return null;
  const taken = players.filter(({ id }) => id !== player?.id).map(({ avatar }) => avatar);
  const free = all.filter(({ avatar }) => avatar === player?.avatar || !taken.includes(avatar));
  const offered = free.length ? free : all;
  const draft = {
    avatar: player?.avatar ?? offered[0].avatar,
    language: player?.language ?? language,
  };
  const name = nameField(player?.name ?? "", () => {});
  const languages = Object.entries(JSON.parse(document.body.dataset.languages ?? "{}"));
  const choices = languages.map(([value, label]) => ({ value, label }));
  const spoken = { key: "language", title: _("Language"), choices, value: draft.language };
  const done = el("button", { class: "button go", "data-key": "yes" }, icon("yes"), _("Done"));
  /** @type {Player | null} */
  let saved = null;
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    done.disabled = true;
    // A child who cannot write takes her cat's name.
    const typed = name.querySelector("input")?.value.trim();
    const wanted = { ...draft, name: typed || all[draft.avatar].name };
    saved = await (player
      ? request("PATCH", `${address}/${player.id}`, wanted)
      : request("POST", address, wanted));
    done.disabled = false;
    if (saved) sheet.close();
  };
  const form = el(
    "form",
    { class: "player-form", onsubmit },
    avatarField(draft.avatar, (avatar) => Object.assign(draft, { avatar }), offered),
    name,
    chooser(spoken, (code) => Object.assign(draft, { language: code })),
    el("div", { class: "sheet-foot" }, done),
  );
  const image = player ? `common/avatar-${player.avatar}` : "common/icon-add";
  const sheet = openSheet(player?.name ?? _("Add a player"), image, form);
  return new Promise((resolve) => sheet.dialog.addEventListener("close", () => resolve(saved)));
}
