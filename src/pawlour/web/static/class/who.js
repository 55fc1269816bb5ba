/** "Who is playing?": a pupil signs in by tapping her cat. */

import { BASE } from "../common/base.js";
import { byId } from "../common/dom.js";
import { say } from "../common/speech.js";
import { request } from "../ui/api.js";
import { goOn } from "./going-on.js";
import { withPassword } from "./password.js";

const PUPIL = `${BASE}/api/class/pupil`;
const list = byId("pupils");
const signedOut = request("DELETE", PUPIL, undefined, { retry: true });

/** The most columns of the largest cats that all fit on the screen. */
function fit() {
  const [count, { clientWidth }] = [Number(list.dataset.count), list];
  const height = innerHeight - list.offsetTop - 12;
  /** A cat with her name is this much taller than wide. @param {number} columns */
  const sizeWith = (columns) =>
    Math.min((clientWidth - 1) / columns, height / Math.ceil(count / columns) / 1.12);
  const sizes = Array.from({ length: count }, (_none, index) => sizeWith(index + 1));
  list.style.setProperty("--size", `${Math.floor(Math.min(Math.max(...sizes, 72), 260))}px`);
}

for (const control of list.querySelectorAll("button")) {
  const { id: pupil, avatar } = control.dataset;
  control.addEventListener("click", () =>
    goOn(async () => {
      say(control.textContent?.trim() ?? "");
      await signedOut;
      const signIn = (/** @type {string[]} */ password) =>
        request("PUT", PUPIL, { pupil, password });
      return (await withPassword(Number(avatar), signIn)) && { url: `${BASE}/class/play` };
    }),
  );
}

// Each turn has its own few puzzles.
sessionStorage.removeItem("solved");
fit();
addEventListener("resize", fit);
// Back may show this page from memory, with someone signed in.
addEventListener("pageshow", (event) => event.persisted && location.reload());
say(document.querySelector("h1")?.textContent ?? "");
