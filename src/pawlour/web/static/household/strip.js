/** The row of cats in which she says who is playing. */

import { reload } from "../common/host.js";
import { say } from "../common/speech.js";
import { loadModule } from "../ui/api.js";
import { closeGate } from "../ui/gate.js";

const players = () => loadModule(() => import("./players.js"));

for (const control of document.querySelectorAll(".cats button")) {
  const { id, key, name = "" } = /** @type {HTMLElement} */ (control).dataset;
  control.addEventListener("click", async () => {
    closeGate();
    if (control.getAttribute("aria-pressed") === "true") return say(name);
    const { addPlayer, choosePlayer } = await players();
    const player = key === "add-player" ? await addPlayer() : id ? { id } : null;
    if (key === "add-player" && !player) return;
    await choosePlayer(player);
    reload();
  });
}
document.querySelector('.cats [aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
