/** Entering a room by its code, as a player or as a TV screen. */

import { byId } from "../kit/dom.js";
import { request } from "../ui/api.js";

const form = byId("join");
const input = /** @type {HTMLInputElement} */ (byId("code"));

async function join() {
  const room = await request("POST", "/api/join", { code: input.value });
  if (room) location.replace(`${form.dataset.then}/${room.id}`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  join();
});
if (input.value) join();
