/** One puzzle, on its game's own table. The page keeps the moves, and the app says what they do. */

import { BASE } from "../common/base.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { explain, tell } from "../common/notice.js";
import { recall, remember } from "../common/settings.js";
import { sound } from "../common/sound.js";
import { say } from "../common/speech.js";
import { hideCover } from "../table/covers.js";
import { announce } from "../table/log.js";
import { showEvent, showPrompt } from "../table/prompt.js";
import { AS_PUPIL, sitting } from "../table/pupil.js";
import { Stage } from "../table/stage.js";
import { request } from "../ui/api.js";
import { roundButton } from "../ui/controls.js";
import { soundButton } from "../ui/preferences.js";
import { sceneSeat } from "../ui/seats.js";
import { holdStill, ignoreBursts } from "../ui/tap-bursts.js";
import { showSolved } from "./solved.js";

/** @typedef {import("../common/types.js").Prompt} Prompt */
/** @typedef {import("./types.js").Attempt} Attempt */
/** @typedef {import("./types.js").Standing} Standing */

const MOST_HINTS = 999;
const UNFINISHED = "puzzle";
/** With this many hints and dead ends in one puzzle, her teacher is shown that she is stuck. */
const SETBACKS = 3;

/** @type {import("./types.js").Puzzle} */
const puzzle = JSON.parse(String(document.body.dataset.puzzle));
const whose = [puzzle.game, puzzle.id, puzzle.player].join();
const sitter = { name: puzzle.name, avatar: 0, bot: null };
const seat = { ...sceneSeat({ seats: [sitter] }, 0), picture: puzzle.face };
const stage = new Stage({
  play: (_seat, move) => alone(() => goTo([...attempt.moves, move], true)),
  prompt: showTask,
  whyNot: (_seat, move, card) => whyNot(move, card),
});
// Going back several moves takes several taps in one place.
const undo = roundButton("undo", _("Take back"), () => alone(() => takeBack(1)), {
  "data-repeatable": true,
});
const restart = roundButton("rematch", _("Start again"), () => alone(() => takeBack(Infinity)));

/** @type {Attempt} */
let attempt = { moves: [], hints: 0 };
/** @type {Standing} */
let standing;
/** The last hint: the moves to keep, and the one to make after them.
 * @type {{keep: number, move: string, text: string} | null} */
let hint = null;
let step = 0;
let busy = false;
let spoken = "";
let setbacks = 0;

/**
 * @param {string} what
 * @param {object} body
 */
function askApp(what, body) {
  const path = `${BASE}/api/puzzles/${puzzle.game}/${puzzle.id}/${what}${AS_PUPIL}`;
  return request("POST", path, body, { retry: true });
}

/**
 * Taps that come while the last is being dealt with are dropped.
 * @param {() => Promise<unknown>} action
 */
async function alone(action) {
  if (busy) return;
  busy = true;
  stage.setBusy(true);
  try {
    await action();
  } finally {
    busy = false;
    stage.setBusy(false);
  }
}

/** @param {object | null} unfinished  A pupil's is not left behind on a device. */
function keep(unfinished) {
  if (!sitting) remember(UNFINISHED, unfinished);
}

/** @param {number} more */
function noteSetbacks(more) {
  setbacks = standing.solved ? 0 : setbacks + more;
  document.body.toggleAttribute("data-stuck", setbacks >= SETBACKS);
}

function isStuck() {
  return !standing.solved && !standing.legal.length;
}

function mustGoBack() {
  return isStuck() || (hint !== null && attempt.moves.length > hint.keep);
}

/** @returns {import("../common/types.js").Scene} */
function scene() {
  return {
    step,
    options: puzzle.options,
    seats: [seat],
    screen: "own",
    held: [0],
    viewer: 0,
    view: standing.view,
    open: {},
    kind: standing.solved ? "over" : "turn",
    actors: standing.solved ? [] : [0],
    moves: { 0: standing.legal },
    pointAt: hint && !mustGoBack() ? { seat: 0, move: hint.move } : null,
    history: [],
    clock: null,
    race: [],
    paused: false,
  };
}

/**
 * @param {Prompt} tables
 * @returns {Prompt}
 */
function task(tables) {
  const back = ["common/icon-tap", "common/icon-undo"];
  if (standing.solved) return { text: _("You did it!"), pictures: tables.pictures };
  if (isStuck()) return { text: puzzle.deadEnd, pictures: back };
  if (mustGoBack()) return { text: _("There is another way. Take a step back!"), pictures: back };
  return { text: hint?.text, ...tables };
}

/** @param {Prompt} tables */
function showTask(tables) {
  const { text = puzzle.task, pictures } = task(tables);
  showPrompt(text, pictures, { yours: !standing.solved });
  // She need not hear the task again after each move.
  if (text === spoken || (text === puzzle.task && attempt.moves.length)) return;
  spoken = text;
  announce(text);
  say(text);
}

function draw() {
  stage.render(scene());
  undo.toggleAttribute("data-pointed", mustGoBack());
  for (const control of [undo, restart]) {
    control.setAttribute("aria-disabled", String(!attempt.moves.length));
  }
}

/**
 * @param {string[]} moves
 * @param {boolean} [onward]  They are those so far and one more, which is shown being made.
 */
async function goTo(moves, onward = false) {
  const answer = await askApp("moves", { moves, hints: attempt.hints });
  if (!answer) return false;
  standing = answer;
  attempt = { ...attempt, moves };
  keep(standing.solved ? null : { whose, ...attempt });
  if (onward || (hint && moves.length < hint.keep)) hint = null;
  step++;
  for (const told of onward ? standing.events : []) {
    showEvent(told, scene(), stage);
    announce(told.text);
    await stage.animate(told.event, scene());
  }
  if (puzzle.taught && !standing.solved) await fetchHint();
  draw();
  if (standing.solved) showSolved(puzzle, standing.next, () => alone(playAgain));
  else if (onward && isStuck()) sound("meow");
  noteSetbacks(Number(onward && isStuck()));
  return true;
}

/** @param {number} count */
async function takeBack(count) {
  if (!attempt.moves.length) return;
  sound("card");
  await goTo(attempt.moves.slice(0, -count));
}

async function playAgain() {
  attempt.hints = 0;
  puzzle.taught = false;
  if (await goTo([])) hideCover();
}

async function fetchHint() {
  const answer = await askApp("hint", { moves: attempt.moves });
  hint = answer && { ...answer, keep: attempt.moves.length - answer.back };
}

/** It counts once, however often she taps while it shows. */
async function giveHint() {
  if (standing.solved) return;
  sound("magic");
  if (hint) return;
  await fetchHint();
  if (hint) attempt.hints = Math.min(attempt.hints + 1, MOST_HINTS);
  keep({ whose, ...attempt });
  noteSetbacks(1);
  draw();
}

/**
 * @param {string} move
 * @param {string} [card]
 */
async function whyNot(move, card) {
  const text = (await askApp("why-not", { moves: attempt.moves, move }))?.text ?? undefined;
  if (card) explain(card, { secret: false, whyNot: text });
  else if (text) tell({ text });
}

async function open() {
  /** @type {Partial<Attempt> & {whose?: string}} */
  const kept = recall(UNFINISHED, {});
  const { moves = [], hints = 0 } = kept.whose === whose ? kept : {};
  attempt.hints = Math.max(hints, Number(puzzle.taught));
  await stage.load(puzzle.game, puzzle.players, {});
  // What was kept may be from a version in which the puzzle was another.
  if (!(await goTo(moves)) && !(await goTo([]))) return;
  const hand = el("span", { class: "pointing-hand" }, icon("tap"));
  const lamp = roundButton("hint", _("Hint"), () => alone(giveHint));
  fill(byId("tools"), restart, el("span", {}, undo, hand), lamp);
}

byId("prompt").after(soundButton("round"));
holdStill(byId("stage"));
ignoreBursts();
alone(open);
