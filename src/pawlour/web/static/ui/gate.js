/** A gate that keeps out a child who cannot read. It is no lock: any reader passes it. */

import { el, fill } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { ask, openSheet } from "./sheet.js";

const KEY = "pawlour-gate";
const OPEN_MS = 120_000;
/** Guessing passes once in 504 tries. */
const LENGTH = 3;

/** @type {Promise<boolean> | null} */
let asking = null;

function numberWords() {
  const words = _("one two three four five six seven eight nine");
  return words.split(" ");
}

/**
 * @template T
 * @param {(storage: Storage) => T} use  Storage may be refused, and then the gate asks each time.
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** For when the device goes back to a child. */
export function closeGate() {
  withStorage((storage) => storage.removeItem(KEY));
}

/** Resolves to whether a grown-up has passed, now or in the last two minutes. */
export async function passGate() {
  const since = Date.now() - Number(withStorage((storage) => storage.getItem(KEY)));
  // A second tap on what is guarded must not do it twice.
  if (asking) return false;
  if (since < 0 || since > OPEN_MS) {
    asking = askForNumbers();
    const passed = await asking;
    asking = null;
    if (!passed) return false;
  }
  withStorage((storage) => storage.setItem(KEY, String(Date.now())));
  return true;
}

/**
 * @param {() => unknown} action
 * @returns {() => Promise<unknown>} It, behind the gate.
 */
export function gated(action) {
  return async () => (await passGate()) && action();
}

/** @type {typeof ask} */
export async function askGrownUp(question) {
  return (await passGate()) && ask(question);
}

/** @returns {Promise<boolean>} */
function askForNumbers() {
  const words = numberWords();
  const left = [...words.keys()];
  const wanted = Array.from({ length: LENGTH }, () => {
    return left.splice(Math.floor(Math.random() * left.length), 1)[0] + 1;
  });
  /** @type {number[]} */
  const given = [];
  const dots = el("p", { class: "gate-dots", "aria-hidden": true });
  const draw = () =>
    fill(
      dots,
      wanted.map((_number, at) => el("i", { class: given[at] && "on" })),
    );
  /** A wrong number shows only at the end, so that they cannot be found one by one. */
  const press = (/** @type {number} */ number) => {
    if (given.at(-1) !== number) given.push(number);
    draw();
    if (given.length === LENGTH) dialog.close(String(given));
  };
  const keys = words.map((_word, index) => {
    const props = { type: "button", class: "button", "data-key": `gate-${index + 1}` };
    return el(
      "button",
      { ...props, "data-repeatable": true, onclick: () => press(index + 1) },
      index + 1,
    );
  });
  const { dialog } = openSheet(
    _("Ask a grown-up"),
    "common/icon-lock",
    el("p", { class: "help" }, _("To go on, tap these numbers:")),
    el("strong", { class: "gate-words" }, wanted.map((number) => words[number - 1]).join(", ")),
    dots,
    el("div", { class: "gate-keys" }, keys),
  );
  dialog.classList.add("gate");
  dialog.addEventListener("keydown", ({ key }) => /^[1-9]$/.test(key) && press(Number(key)));
  draw();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === String(wanted)));
  });
}
