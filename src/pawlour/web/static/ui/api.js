/** The HTTP API. */

import { BASE } from "../common/base.js";
import { el } from "../common/dom.js";
import { fetchFromApp } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { fetchPatiently, OUR_HEADERS, serverBack } from "../common/network.js";
import { tell } from "../common/notice.js";
import { applied } from "../common/retry-loads.js";

/** A drop shorter than this is not worth a word. */
const UNNOTICED_MS = 4000;
const NO_COOKIE = 428;

/** @param {string} message */
export function complain(message) {
  tell({ text: message, picture: "common/icon-no" });
}

function unreachable() {
  return _("Pawlour cannot be reached. Is it still running?");
}

/** @param {Response | null} response */
async function readJson(response) {
  return response?.status === 204 ? {} : response?.json().catch(() => null);
}

/**
 * As `fetch`, but it outlasts any drop of the network, and says so if the wait grows long. Only for
 * what is safe to ask twice.
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function fetchUntilAnswered(path, init) {
  let timer = 0;
  const response = await fetchPatiently(path, init, (failed) => {
    const explain = async () => complain((await readJson(failed))?.message ?? unreachable());
    timer ||= setTimeout(explain, UNNOTICED_MS);
  });
  clearTimeout(timer);
  return response;
}

/**
 * Resolves to the answer's JSON, or to null after showing what went wrong. A GET is asked until it
 * is answered, so it gives null only if the server refuses it.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]  JSON, or a file.
 * @param {{retry?: boolean}} [options]  `retry` is for another method that is safe to send twice.
 * @returns {Promise<any>}
 */
export async function request(method, path, body, { retry = method === "GET" } = {}) {
  const isFile = body instanceof Blob;
  const init = {
    method,
    body: isFile ? body : JSON.stringify(body),
    headers: {
      ...OUR_HEADERS,
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
    },
  };
  const send = () => (retry ? fetchUntilAnswered : fetchFromApp)(path, init).catch(() => null);
  let response = await send();
  // That refusal brings a new cookie, which is all it takes if the old one was only cleared.
  if (response?.status === NO_COOKIE) response = await send();
  const answer = await readJson(response);
  if (response?.ok && answer) return answer;
  complain(answer?.message ?? unreachable());
  return null;
}

/**
 * A dynamic import that outlasts a drop of the network: `loadModule(() => import("./x.js"))`.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export async function loadModule(load) {
  try {
    return await load();
  } catch {
    await serverBack();
  }
  try {
    return await load();
  } catch (error) {
    // Chromium remembers a module's failure for as long as the page lives. See watchdog.js.
    if (dispatchEvent(new Event("modulelost", { cancelable: true }))) throw error;
    return new Promise(() => {});
  }
}

/**
 * Adds a style sheet, and resolves once it applies, however many tries that takes.
 * @param {string} href
 * @param {import("../common/dom.js").Props} [props]
 */
export async function loadStyleSheet(href, props = {}) {
  const link = el("link", { rel: "stylesheet", href, "data-late": true, ...props });
  await applied(document.head.appendChild(link));
}

/**
 * The query that names a game's rules, for the pages that explain them.
 * @param {number} players
 * @param {object} options
 */
export function rulesQuery(players, options) {
  return new URLSearchParams({ players: String(players), options: JSON.stringify(options) });
}

/**
 * Asks for a file. The promise stays open if none is chosen. Any kind may be chosen, since iOS greys
 * out every file when it does not know the ending that is asked for; the server checks the content.
 * @returns {Promise<File>}
 */
export function chooseFile() {
  document.getElementById("file-chooser")?.remove();
  // iOS may never tell an input that is not in the page of its file.
  const input = el("input", { type: "file", id: "file-chooser", hidden: true });
  document.body.append(input);
  return new Promise((resolve) => {
    input.addEventListener("change", () => input.files?.[0] && resolve(input.files[0]));
    input.click();
  });
}

/** Asks for a variant file, and has the server read it. */
export async function readVariant() {
  const file = await chooseFile();
  const query = new URLSearchParams({ filename: file.name });
  return request("POST", `${BASE}/api/variants/read?${query}`, file);
}

/** @typedef {{id: string, name: string, avatar: number, language?: string | null}} Player */

export const PLAYERS = `${BASE}/api/practice/profiles`;

/** @returns {Promise<Player[]>} */
export async function listPlayers() {
  return (await request("GET", PLAYERS)) ?? [];
}
