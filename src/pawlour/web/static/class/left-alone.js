/** Notices that nobody is at a shared tablet, and asks before it goes back to "Who is playing?". */

import { el, icon, picture } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { sound } from "../common/sound.js";
import { say } from "../common/speech.js";
import { endTurn } from "../table/pupil.js";
import { tile } from "../ui/controls.js";
import { Veil } from "./veil.js";

const TICK_MS = 250;
const IDLE_MS = 20_000;
const ASK_MS = { alone: 45_000, group: 105_000 };
/** As long as the ring in follow.css takes to empty. */
const WARNING_MS = 15_000;

/** At a table where it is someone else's move, there is nothing to tap. */
function waitsForOthers() {
  const isLive = document.body.dataset.status === "playing";
  return isLive && !document.querySelector('#box [data-state="ready"], #cover:not([hidden])');
}

export class LeftAlone {
  /** While the teacher has stopped the class, no time counts. */
  isHeld = false;
  #quietMs = 0;
  #tickedAt = Date.now();
  #veil = new Veil();
  #avatar;
  #askMs;
  #onChange;

  /**
   * @param {import("../table/pupil.js").Sitting} sitting
   * @param {() => void} onChange  Of `isIdle`.
   */
  constructor({ avatar, activity }, onChange) {
    this.#avatar = avatar;
    this.#askMs = activity === "tables" ? ASK_MS.group : ASK_MS.alone;
    this.#onChange = onChange;
    for (const sign of ["pointerdown", "keydown"]) {
      addEventListener(sign, () => this.#touched(), { capture: true });
    }
    setInterval(() => this.#tick(), TICK_MS);
  }

  get isIdle() {
    return this.#quietMs >= IDLE_MS;
  }

  /** Once it has asked, only her cat will do: this tap may be the next child's. */
  #touched() {
    this.#tick();
    if (this.#quietMs < this.#askMs) this.#setQuiet(0);
  }

  #tick() {
    // A tab that was out of sight, or a tablet that slept, catches up when it is next seen.
    if (document.hidden) return;
    const passed = Math.max(Date.now() - this.#tickedAt, 0);
    this.#tickedAt = Date.now();
    const counts = this.#quietMs >= this.#askMs || passed > IDLE_MS || !waitsForOthers();
    if (this.isHeld) this.#setQuiet(0);
    else if (counts) this.#setQuiet(this.#quietMs + passed);
  }

  /** @param {number} ms */
  #setQuiet(ms) {
    const wasIdle = this.isIdle;
    this.#quietMs = ms;
    if (ms >= this.#askMs + WARNING_MS) endTurn();
    else if (ms >= this.#askMs) this.#ask();
    else this.#veil.hide();
    if (wasIdle !== this.isIdle) this.#onChange();
  }

  #ask() {
    const question = _("Are you still there? Tap your cat!");
    const props = { type: "button", "data-key": "still-me", onclick: () => this.#setQuiet(0) };
    const cat = el(
      "button",
      { class: "still-me", "aria-label": _("It is still me"), ...props },
      el("i"),
      picture(`common/avatar-${this.#avatar}`),
      icon("tap"),
    );
    const other = tile("people", _("Next player"), endTurn, { "data-key": "not-me" });
    if (!this.#veil.show("idle", question, el("h2", {}, question), cat, other)) return;
    sound("meow");
    say(question);
  }
}
