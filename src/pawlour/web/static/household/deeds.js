/** The buttons of the grown-ups' pages. */

import { passGate } from "../ui/gate.js";

let busy = false;

/**
 * The page may have been left open, so each deed passes the gate again. One is done at a time.
 * @param {() => Promise<unknown>} deed
 */
export function guarded(deed) {
  return async () => {
    if (busy || !(await passGate())) return;
    busy = true;
    await deed();
    busy = false;
  };
}

/**
 * @param {string} id
 * @param {() => unknown} onclick
 */
export function onTap(id, onclick) {
  document.getElementById(id)?.addEventListener("click", onclick);
}
