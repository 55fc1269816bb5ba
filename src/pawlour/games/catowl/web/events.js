/** What each event looks like. Each changes the board as it was last drawn. */

import {
  _,
  bubble,
  el,
  fill,
  fly,
  icon,
  pause,
  picture,
  pop,
  say,
  sound,
  wiggle,
} from "../../common/index.js";
import { isHurried, unlessHurried } from "../../common/pace.js";
import { BACK, diePicture, faceName, movePicture } from "./pieces.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./pieces.js").Scene} Scene
 * @typedef {import("./pieces.js").Settled} Settled
 */

/** @param {Element | null | undefined} holder */
function widthOfCardIn(holder) {
  return Math.max(20, holder?.querySelector("img")?.offsetWidth ?? 0);
}

function offTheTable() {
  return new DOMRect(innerWidth / 2, -80, 0, 0);
}

/**
 * Brings the next card from the stack, face down, unless it is there already.
 * @param {Board} board
 */
async function deal(board) {
  if (board.card.element.hasChildNodes()) return;
  board.stackSize = Math.max(0, board.stackSize - 1);
  board.drawPiles();
  sound("card");
  const sizes = { width: widthOfCardIn(board.stack), endWidth: board.card.element.offsetWidth };
  await fly(BACK, board.stack, board.card.element, { ...sizes, ms: 380, turn: board.cardTurn });
  board.card.close();
}

/**
 * Shows something as the voice reaches its word, and stays on it until the word is over.
 * @param {string} word
 * @param {() => void} show
 * @param {number} ms  The least time that it is shown for.
 */
async function recite(word, show, ms) {
  /** @type {Promise<void> | undefined} */
  let over;
  await unlessHurried(
    new Promise((onStart) => {
      over = say(word, { queue: true, onStart: () => onStart(0) }).then(onStart);
    }),
  );
  show();
  await Promise.all([over && unlessHurried(over), pause(ms)]);
}

/**
 * Lights the animals that have an attribute, one by one.
 * @param {Board} board
 * @param {string} attribute
 * @param {boolean} teaching  Counts slowly and aloud.
 */
async function countUp(board, attribute, teaching) {
  const total = el("strong");
  fill(board.tally, el("span", { class: "tally" }, total, picture(`catowl/answer-${attribute}`)));
  const animals = board.card.dimFor(attribute);
  /** @param {string} word */
  const aloud = (word) => (teaching && !isHurried() ? word : "");
  await recite(aloud(faceName(attribute)), () => {}, teaching ? 500 : 100);
  for (const [index, animal] of animals.entries()) {
    const light = () => {
      board.card.light(animal);
      fill(total, index + 1);
    };
    await recite(aloud(String(index + 1)), light, teaching ? 620 : 110);
  }
}

/**
 * Shows the two things that a magic card lacks, which the right totem has.
 * @param {Board} board
 * @param {string} totem
 * @param {boolean} teaching
 */
async function showLacking(board, totem, teaching) {
  const lacking = totem
    .split("-")
    .map((attribute) => el("span", {}, picture(diePicture(attribute)), icon("no")));
  fill(board.tally, el("span", { class: "tally lacking" }, lacking));
  sound("magic");
  for (const part of teaching ? lacking : []) await Promise.all([pop(part), pause(800)]);
}

/**
 * Says why one of two equal times won.
 * @param {Board} board
 * @param {number | null} winner
 */
async function explainTie(board, winner) {
  const won = board.times.find((time) => time.seat === winner);
  if (!won?.tie) return;
  const text =
    won.tie === "height"
      ? _("At the same moment! The lower hand wins.")
      : _("At the same moment! Luck decides.");
  const pictures = [movePicture(won.move), "common/icon-people"];
  say(text, { queue: true });
  await bubble(board.partOf(won.seat, "seat-face"), { text, pictures, ms: 1800 });
}

/**
 * @param {Board} board
 * @param {Settled} event
 * @param {Scene} scene
 */
async function settled(board, { card, winner, answer, attribute, put_away: putAway }, scene) {
  board.race.stop();
  board.dish.time(null);
  board.waiting = [];
  for (const shelf of board.shelves) shelf.rest();
  board.drawPiles();
  if (!board.card.isOpen) await board.card.flip(() => board.card.open(card));

  await explainTie(board, winner);

  const missed = [...board.answers].filter(([, { move }]) => move !== answer);
  const teaching = winner === null || missed.some(([seat]) => !scene.seats[seat].bot);
  if (attribute) await countUp(board, attribute, teaching);
  else await showLacking(board, answer.split(" ")[1], teaching);

  for (const given of board.answers.values()) given.right = given.move === answer;
  board.drawPiles();
  for (const shelf of board.shelves) {
    shelf.judge(answer);
    pop(shelf.button(answer));
  }
  sound(winner === null ? "hoot" : "right");
  await pause(teaching || board.times.length ? 1500 : 800);
  await takeAway(board, winner, putAway);
  // Now, because a study's clock will be running by the time the next card is opened.
  if (board.stackSize > 0) await deal(board);
}

/**
 * @param {Board} board
 * @param {number | null} winner  Without one, the card goes under the stack,
 * @param {boolean} [putAway]  or off the table.
 */
async function takeAway(board, winner, putAway) {
  const home = winner === null ? board.stack : board.partOf(winner, "won");
  const sizes = { width: board.card.element.offsetWidth, endWidth: widthOfCardIn(home), turn: 12 };
  const style = { rotate: `${board.cardTurn}deg`, "--upright": `${-board.cardTurn}deg` };
  const face = el("div", { class: "catowl-flight", style }, [...board.card.element.children]);
  board.card.clear();
  fill(board.tally);
  sound("card");
  await fly(face, board.card.element, putAway ? offTheTable() : home, sizes);
  if (winner !== null) board.won[winner] += 1;
  else if (!putAway) board.stackSize += 1;
  board.answers.clear();
  board.dish.show(null);
  for (const shelf of board.shelves) shelf.judge(null);
  board.drawPiles();
  if (!putAway) await pop(winner === null ? board.stack : board.partOf(winner, "won"));
}

/** @type {Record<string, (board: Board, event: any, next: Scene) => Promise<void> | void>} */
export const SHOWS = {
  async opened(board, { card }, next) {
    await deal(board);
    board.times = [];
    board.card.asked = true;
    await board.card.flip(() => board.card.open(card, board.offersMarks(next)));
  },

  async hidden(board, _event, { options }) {
    board.dish.time(null);
    board.dish.show(null);
    for (const shelf of board.shelves) shelf.rest();
    await board.card.flip(() => board.card.close());
    if (options.mode === "snatch") await board.dish.shake();
  },

  async rolled(board, { roll }) {
    await deal(board);
    await board.dish.roll(roll);
    await pause(350);
  },

  async answered(board, { seat, move, right }, scene) {
    const racing = scene.options.mode === "snatch";
    const face = board.partOf(seat, "seat-face");
    if (!racing) await bubble(face, { pictures: [movePicture(move)], ms: 800 });
    board.answers.set(seat, { move, right });
    board.waiting = board.waiting.filter((other) => other !== seat);
    board.drawPiles();
    if (!racing || move === "pass") return;
    // The race may still be on for the others, so nothing here is waited for.
    sound(right ? "knock" : "wrong");
    (right ? pop : wiggle)(board.shelfOf(seat)?.button(move));
    pop(board.partOf(seat, "said"));
  },

  fined(board, { seat, to }) {
    const pile = board.partOf(seat, "won");
    const away = to === "stack" ? board.stack : offTheTable();
    fly(BACK, pile, away, { width: widthOfCardIn(pile), endWidth: widthOfCardIn(board.stack) });
    board.won[seat] -= 1;
    if (to === "stack") board.stackSize += 1;
    board.drawPiles();
  },

  settled,
};
