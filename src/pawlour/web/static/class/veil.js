/** What stops a pupil's page. It is a dialog, so a table's clocks wait for it too. */

import { el, fill } from "../common/dom.js";

export class Veil {
  /** @type {HTMLDialogElement | null} */
  #dialog = null;

  /**
   * @param {string} kind
   * @param {string} label
   * @param {...import("../common/dom.js").Child} children
   * @returns {boolean} False if that kind is showing already, and so nothing has changed.
   */
  show(kind, label, ...children) {
    if (this.#dialog?.dataset.kind === kind) return false;
    const before = this.#dialog;
    const dialog = el("dialog", { class: "veil", "data-kind": kind, "aria-label": label });
    fill(dialog, ...children);
    // Escape and Android's Back must not lift it.
    dialog.addEventListener("close", () => dialog.isConnected && dialog.showModal());
    this.#dialog = document.body.appendChild(dialog);
    dialog.showModal();
    remove(before);
    return true;
  }

  hide() {
    remove(this.#dialog);
    this.#dialog = null;
  }
}

/** @param {HTMLDialogElement | null} dialog */
function remove(dialog) {
  // Notes are shown inside the open dialog, and must outlive it.
  document.body.append(...(dialog?.querySelectorAll(".notices") ?? []));
  dialog?.remove();
}
