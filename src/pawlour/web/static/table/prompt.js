/** The bar's prompt: what is happening or what to do, in pictures and words. A tap repeats it. */

import { byId, fill, picture } from "../kit/dom.js";
import { say } from "../kit/speech.js";

const SMALLEST_PX = 10;
// Below this, the words also take the place of the small "repeat" picture.
const CROWDED_PX = 11;
const words = byId("prompt-text");
let current = { text: "", secret: false };
let shownPictures = "";

byId("prompt").addEventListener("click", () => {
  say(current.text, { secret: current.secret, asked: true });
});
new ResizeObserver(fit).observe(byId("prompt"));

function overflows() {
  return words.scrollHeight > words.clientHeight + 1;
}

/** Shrinks a long sentence until it fits, since the bar's height must not move the table. */
function fit() {
  if (current.text) fill(words, current.text);
  words.style.removeProperty("font-size");
  byId("prompt").classList.remove("crowded");
  const pictures = [...byId("prompt-pictures").querySelectorAll("img")];
  for (const image of pictures) image.hidden = false;
  let size = Number.parseFloat(getComputedStyle(words).fontSize);
  while (overflows() && size > SMALLEST_PX) {
    size = Math.max(SMALLEST_PX, size * 0.9);
    words.style.fontSize = `${size}px`;
    byId("prompt").classList.toggle("crowded", size < CROWDED_PX);
  }
  // With the longest names on the smallest phone, pictures must make room, the last one first.
  for (const image of pictures.reverse()) image.hidden = overflows();
  if (overflows()) fill(words, current.text.replace(/(\S{10})\S{3,}/gu, "$1…"));
}

/**
 * @param {string} text
 * @param {string[]} pictures
 * @param {{secret?: boolean, yours?: boolean}} [options]  `yours`: this screen has a move to make.
 */
export function showPrompt(text, pictures, { secret = false, yours = false } = {}) {
  byId("prompt").classList.toggle("yours", yours);
  if (text === current.text && pictures.join() === shownPictures) return;
  current = { text, secret };
  shownPictures = pictures.join();
  const images = pictures.map((key) => picture(key, { onload: fit }));
  fill(byId("prompt-pictures"), images);
  fill(words, text);
  fit();
}

/**
 * Shows an event's sentence beside the face of whoever did it, and the table's pictures for it.
 * @param {import("../ui/protocol.js").Told} told
 * @param {import("../kit/types.js").Scene} scene
 * @param {import("./stage.js").Stage} stage
 */
export function showEvent({ event, text }, scene, stage) {
  if (!text) return;
  const face = scene.seats[event.seat]?.picture;
  const pictures = [face ?? [], stage.illustrate(event, scene)].flat();
  showPrompt(text, pictures.length ? pictures : ["common/logo"]);
}
