/** Joining a class: as one of its tablets, or with a pupil's card. */

import { BASE } from "../common/base.js";
import { byId } from "../common/dom.js";
import { visit } from "../common/host.js";
import { request } from "../ui/api.js";

const form = byId("join-class");
const input = /** @type {HTMLInputElement} */ (byId("code"));

/**
 * @param {string} way
 * @param {string} code
 * @param {string} then
 */
async function join(way, code, then) {
  const joined = await request("POST", `${BASE}/api/class/${way}`, { code }, { retry: true });
  if (joined) visit(then, { replace: true });
  else form.hidden = false;
}

function showCard() {
  form.hidden = true;
  join("card", location.hash.slice(1), `${BASE}/class/play`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  join("join", input.value.replace(/\p{Surrogate}/gu, ""), `${BASE}/class`);
});
addEventListener("hashchange", showCard);
if (location.hash) showCard();
