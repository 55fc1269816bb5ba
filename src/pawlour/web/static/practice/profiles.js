/** The page of cats. */

import { byId } from "../common/dom.js";
import { reload } from "../common/host.js";
import { say } from "../common/speech.js";
import { addPlayer } from "../household/players.js";
import "./start.js";

byId("add-profile").addEventListener("click", async () => (await addPlayer()) && reload());
if (!document.body.dataset.opens) say(byId("who").textContent ?? "");
