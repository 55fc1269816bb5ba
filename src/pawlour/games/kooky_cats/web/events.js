/** Acting out each event. Pieces move on the board as they land; the next view then replaces it. */

import { _, bubble, el, fly, ngettext, picture, pop, sound } from "../../common/index.js";
import { gain, lose } from "./board.js";
import { art, laidSet, nameOf, sibling } from "./cards.js";

/** @typedef {import("./stage.js").Stage} Stage */
/** @typedef {import("../../common/types.js").Json} Json */
/** @typedef {(stage: Stage, event: Json, next: import("../../common/types.js").Scene) => Promise<void>} Act */

/**
 * @param {string} category
 * @param {number} count
 */
function siblings(category, count) {
  return Array.from({ length: count }, (_none, place) => sibling(category, place));
}

/**
 * @param {"tongue" | "backcat"} card
 * @param {() => string} catchphrase
 * @returns {Act}
 */
function reply(card, catchphrase) {
  return async (stage, { seat }) => {
    sound("meow");
    stage.board.request = null;
    await stage.playSpecial(seat, card, catchphrase(), () => stage.at("discard"));
    stage.board.discard.push(card);
    stage.redraw();
  };
}

/** @type {Record<string, Act>} */
const ACTS = {
  async asked(stage, { seat, to, category }, next) {
    sound("meow");
    stage.board.request = { from: seat, to, category };
    stage.redraw();
    pop(stage.avatar(to));
    await bubble(stage.avatar(seat), {
      text: _("Any {cats}?", { cats: nameOf(category) }),
      pictures: [next.seats[to].picture, art(category)],
    });
  },

  async gave(stage, { seat, to, category, count }) {
    const { board } = stage;
    const from = stage.hand(seat, category);
    board.request = null;
    lose(board.seats[seat], category, count);
    stage.redraw();
    const text = ngettext("Here is {count}!", "Here are {count}!", count);
    const said = bubble(stage.avatar(seat), { text, pictures: [art(category)], ms: 1000 });
    await stage.send(siblings(category, count), from, stage.hand(to, category));
    gain(board.seats[to], category, count);
    stage.redraw();
    await said;
  },

  async scratched(stage, { seat }) {
    sound("scratch");
    const content = { text: _("Get Scratched!"), pictures: [art("scratch")], loud: true };
    await bubble(stage.avatar(seat), { ...content, ms: 1100 });
    stage.board.request = null;
    stage.redraw();
  },

  tongue: reply("tongue", () => _("Cat's got my tongue!")),
  backcat: reply("backcat", () => _("Back'cat you!")),

  async drew(stage, { seat, card }) {
    await stage.send([art(card ?? "back")], stage.at("draw"), stage.hand(seat, card));
    stage.board.stock -= 1;
    gain(stage.board.seats[seat], card);
    stage.redraw();
    await pop(stage.box.querySelector(`.kc-hand [data-key="card ${card}"]`));
  },

  async passed(stage, { seat }) {
    await bubble(stage.avatar(seat), {
      text: _("I pass."),
      pictures: ["common/icon-pass"],
      ms: 900,
    });
  },

  async catnap(stage, { seat, to }) {
    sound("snore");
    await stage.playSpecial(seat, "catnap", _("Nap time!"), () => stage.set(to));
    stage.board.napping.push(to);
    stage.redraw();
  },

  async napped(stage, { seat }) {
    const { board } = stage;
    sound("snore");
    await bubble(stage.avatar(seat), { pictures: [art("catnap"), art("snores")] });
    board.napping = board.napping.filter((napper) => napper !== seat);
    stage.redraw();
    await stage.send([art("catnap")], stage.set(seat), stage.at("discard"));
    board.discard.push("catnap");
    stage.redraw();
  },

  async dog(stage, { seat, to, category }, next) {
    const { board } = stage;
    sound("bark");
    await stage.playSpecial(seat, "dog", _("Woof! Woof!"), () => stage.set(to, category));
    const from = stage.set(to, category);
    board.seats[to].sets = board.seats[to].sets.filter((set) => set.category !== category);
    board.seats[to].score = next.view.scores[to];
    stage.redraw();
    sound("bark");
    await stage.send([...siblings(category, 3), art("dog")], from, stage.at("discard"));
    board.discard.push(category);
    stage.redraw();
  },

  async swapped(stage, { seat, to, category }) {
    const { seats } = stage.board;
    const from = stage.hand(seat, category);
    lose(seats[seat], category);
    stage.redraw();
    await stage.send([art(category)], from, stage.set(to, category));
    for (const set of seats[to].sets) set.catfish &&= set.category !== category;
    stage.redraw();
    await stage.send([art("catfish")], stage.set(to, category), stage.hand(seat));
    gain(seats[seat], "catfish");
    stage.redraw();
  },

  async laid(stage, { seat, category, catfish, token }, next) {
    const holdings = stage.board.seats[seat];
    const set = { category, catfish, token };
    const from = stage.hand(seat, category);
    lose(holdings, category, catfish ? 3 : 4);
    if (catfish) lose(holdings, "catfish");
    if (token) holdings.tokenCount -= 1;
    holdings.tokens &&= holdings.tokens.filter((held) => held !== category);
    stage.redraw();
    sound(catfish ? "splash" : "right");
    const text = catfish ? _("Something's fishy!") : _("Purr-fect!");
    const said = bubble(stage.avatar(seat), { text, loud: true });
    const shown = el("div", { class: "kc-fanned" }, laidSet(set));
    await Promise.all([said, stage.holdUp(seat, shown, from, () => stage.set(seat))]);
    holdings.sets.push(set);
    holdings.score = next.view.scores[seat];
    stage.redraw();
  },

  async "second-ask"(stage, { seat }) {
    sound("magic");
    const pictures = ["common/icon-undo", art("question")];
    await bubble(stage.avatar(seat), { text: _("One more ask!"), pictures });
  },

  async cream(stage, { seat }) {
    const { board } = stage;
    const wearer = () => stage.avatar(seat).getBoundingClientRect();
    const from =
      board.cream === null ? stage.at("draw") : stage.avatar(board.cream).getBoundingClientRect();
    board.cream = null;
    stage.redraw();
    sound("magic");
    const said = bubble(stage.avatar(seat), { text: _("I got the Cream!"), loud: true });
    await Promise.all([said, stage.holdUp(seat, picture(art("cream")), from, wearer)]);
    board.cream = seat;
    stage.redraw();
  },
};

/**
 * Backs fly from the stock to every seat. It is only for show: the hands are already drawn.
 * @param {Stage} stage
 */
export async function deal(stage) {
  sound("shuffle");
  const seats = [...stage.board.seats.keys()];
  const from = stage.at("draw");
  const flights = [...seats, ...seats, ...seats].map((seat, index) => {
    const to = stage.hand(seat);
    const delay = (index * 300) / seats.length;
    return fly(art("back"), from, to, { width: from.width, endWidth: to.width, delay, turn: 180 });
  });
  await Promise.all(flights);
}

/** @type {Act} */
export async function show(stage, event, next) {
  await ACTS[event.type]?.(stage, event, next);
}
