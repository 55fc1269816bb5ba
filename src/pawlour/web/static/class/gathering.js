/** Before a game: each of her group who is here taps her own cat. Nobody waits for the others. */

import { BASE } from "../common/base.js";
import { el, icon, picture } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { say } from "../common/speech.js";
import { AS_PUPIL, endTurn } from "../table/pupil.js";
import { request } from "../ui/api.js";
import { refill } from "../ui/controls.js";
import { goOn } from "./going-on.js";
import { withPassword } from "./password.js";
import { poll } from "./polling.js";

/** @typedef {{id: string, name: string, avatar: number, seated: boolean, here: boolean}} Mate */

const TABLE = `${BASE}/api/class/table`;

/**
 * @param {string} pupil
 * @param {string[]} password
 */
function sit(pupil, password) {
  return request("POST", `${TABLE}/seats${AS_PUPIL}`, { pupil, password }, { retry: true });
}

/**
 * @param {Mate} mate
 * @param {() => void} onclick
 */
function chair({ name, avatar, seated, here }, onclick) {
  const mark = seated ? (here ? "yes" : "phone") : "tap";
  const props = { type: "button", "data-key": `mate-${avatar}`, "aria-pressed": `${seated}` };
  const face = picture(`common/avatar-${avatar}`);
  return el("li", {}, el("button", { ...props, onclick }, face, icon(mark), el("bdi", {}, name)));
}

/**
 * @param {string} pupil  Who is signed in.
 * @param {HTMLElement} list
 * @param {HTMLElement} begin
 */
export async function gather(pupil, list, begin) {
  if (!(await sit(pupil, []))) return false;
  let drawn = "";

  /** @param {Mate} mate */
  async function tapped({ id, name, avatar, here }) {
    say(name);
    if (!here) await withPassword(avatar, (password) => sit(id, password));
    else if (id !== pupil) await request("DELETE", `${TABLE}/seats/${id}${AS_PUPIL}`);
    check();
  }

  /** @param {{mates: Mate[], url: string | null}} gathering */
  function onAnswer({ mates, url }) {
    if (url) return goOn(async () => ({ url }));
    if (!mates.length) return endTurn();
    if (drawn === JSON.stringify(mates)) return;
    drawn = JSON.stringify(mates);
    refill(
      list,
      mates.map((mate) => chair(mate, () => tapped(mate))),
    );
    begin.hidden = false;
    begin.classList.toggle(
      "all-here",
      mates.every((mate) => mate.seated),
    );
  }

  const check = poll(`${TABLE}${AS_PUPIL}`, { everyMs: 1000, onAnswer, onRefusal() {} });
  const start = () => request("POST", `${TABLE}/game${AS_PUPIL}`, undefined, { retry: true });
  begin.addEventListener("click", () => goOn(start));
  say(_("Who else is here? Tap your cats, and then play!"));
  return true;
}
