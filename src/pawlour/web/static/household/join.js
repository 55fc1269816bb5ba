/** Joining a household. Unlike a table's, its link waits for a tap, since players may move. */

import { BASE } from "../common/base.js";
import { byId } from "../common/dom.js";
import { request } from "../ui/api.js";
import { goToNew } from "../ui/leaving.js";

const input = /** @type {HTMLInputElement} */ (byId("code"));

byId("join-household").addEventListener("submit", (event) => {
  event.preventDefault();
  goToNew(async () => {
    const code = input.value.replace(/\p{Surrogate}/gu, "");
    return (await request("POST", `${BASE}/api/household/join`, { code })) && { url: `${BASE}/` };
  });
});
