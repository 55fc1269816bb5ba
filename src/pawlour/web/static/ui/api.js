/** The HTTP API. */

import { _ } from "../kit/i18n.js";
import { tell } from "../kit/notice.js";

/** @param {string} message */
export function complain(message) {
  tell({ text: message, picture: "common/icon-no" });
}

/**
 * Resolves to the answer's JSON, or to null after showing what went wrong.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]  JSON, or a file.
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const isFile = body instanceof Blob;
  try {
    const response = await fetch(path, {
      method,
      body: isFile ? body : JSON.stringify(body),
      headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    });
    const answer = response.status === 204 ? {} : await response.json();
    if (response.ok) return answer;
    complain(answer.message);
  } catch {
    complain(_("Pawlour cannot be reached. Is it still running?"));
  }
  return null;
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
 * Asks for a file. The promise stays open if none is chosen.
 * @param {string} accept
 * @returns {Promise<File>}
 */
export function chooseFile(accept) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  return new Promise((resolve) => {
    input.addEventListener("change", () => input.files?.[0] && resolve(input.files[0]));
    input.click();
  });
}

/** Asks for a variant file, and has the server read it. */
export async function readVariant() {
  const file = await chooseFile(".toml");
  const query = new URLSearchParams({ filename: file.name });
  return request("POST", `/api/variants/read?${query}`, file);
}
