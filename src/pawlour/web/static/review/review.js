/** The coach's sheet, over a replay: it waits for the review, and then lays it out. */

import { el, fill, icon, picture } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { hush, say } from "../common/speech.js";
import { loadModule, request } from "../ui/api.js";
import { button, roundButton } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { chanceChart } from "./chart.js";
import { missCards, momentCards, tallyCards } from "./moments.js";

/** @typedef {import("./types.js").Review} Review */
/** @typedef {import("./types.js").Spot} Spot */
/** @typedef {import("../common/dom.js").Child} Child */
/** @typedef {{card: HTMLElement, said: string}} Card */

const MOST_MISSES = 3;

/** @param {Card[]} cards */
function elementsOf(cards) {
  return cards.map(({ card }) => card);
}

/**
 * @param {string} title
 * @param {...Child} children
 */
function part(title, ...children) {
  return el("section", {}, el("h3", {}, title), ...children);
}

/** @param {string} text */
function praise(text) {
  return el("p", { class: "praise" }, icon("star"), text);
}

/** @param {string} text */
function note(text) {
  return el("p", { class: "help" }, text);
}

export class Coach {
  /** Kept between openings, with its scroll and its cursor. @type {HTMLElement | null} */
  #content = null;
  #scrolled = 0;
  /** @type {Card[]} */
  #cards = [];
  /** Counts readings, so that one under way can tell that it has been cut off. */
  #readings = 0;
  /** @type {import("../ui/sheet.js").Sheet | null} */
  #sheet = null;
  #path;
  #game;
  #seats;
  #onShow;

  /**
   * @param {string} path  Of the review.
   * @param {string} game
   * @param {import("../common/types.js").Seat[]} seats
   * @param {(spot: Spot) => void} onShow
   */
  constructor(path, game, seats, onShow) {
    this.#path = path;
    this.#game = game;
    this.#seats = seats;
    this.#onShow = onShow;
  }

  async open() {
    const sheet = openSheet(_("How did it go?"), "common/icon-chart");
    sheet.dialog.classList.add("review");
    sheet.dialog.addEventListener("close", () => this.#sheet === sheet && this.#stopReading());
    this.#sheet = sheet;
    await this.#load(sheet);
  }

  /** @param {import("../ui/sheet.js").Sheet} sheet */
  async #load(sheet) {
    const isNew = !this.#content;
    const thinking = _("The coach is looking at every move…");
    const bar = el("progress", { value: 0, "aria-label": thinking });
    const waiting = el("div", { class: "waiting" }, picture("common/avatar-2"));
    waiting.append(el("p", {}, thinking), bar);
    sheet.show(waiting);
    // The server holds each request for a moment, so this does not spin.
    while (!this.#content && sheet.dialog.open) {
      const progress = await request("GET", this.#path);
      if (!progress) {
        fill(
          waiting,
          button("rematch", _("Try again"), () => this.#load(sheet)),
        );
        return;
      }
      bar.value = progress.done;
      if (progress.review) this.#content = await this.#layOut(progress.review);
    }
    if (!sheet.dialog.open) return;
    sheet.show(this.#content);
    this.#content?.parentElement?.scrollTo(0, this.#scrolled);
    if (isNew) this.#readAloud(false);
  }

  /** Each moment in turn, lit while it is spoken. @param {boolean} asked */
  async #readAloud(asked) {
    if (asked) hush();
    const reading = ++this.#readings;
    for (const { card, said } of this.#cards) {
      const onStart = () => {
        card.classList.add("speaking");
        card.scrollIntoView({ block: "nearest" });
      };
      await say(said, { asked, queue: true, onStart });
      card.classList.remove("speaking");
      if (reading !== this.#readings) return;
    }
  }

  #stopReading() {
    this.#readings++;
    this.#sheet = null;
    hush();
  }

  /** @param {Spot} spot */
  #show = (spot) => {
    this.#scrolled = this.#content?.parentElement?.scrollTop ?? 0;
    this.#sheet?.close();
    this.#stopReading();
    this.#onShow(spot);
  };

  /** @param {Review} review */
  async #layOut(review) {
    if (!review.marks) return el("div", { class: "verdict two" }, this.#chances(review));
    const { missedCard } = await loadModule(() => import(`../games/${this.#game}/missed.js`));
    const scores = tallyCards(review.marks, this.#seats);
    const misses = missCards(review.marks.misses, missedCard, this.#show);
    const rest = misses.splice(MOST_MISSES);
    this.#cards = [...scores, ...misses];
    const list = el("ol", { class: "moments misses" }, elementsOf(misses));
    const more = button("add", _("Show the rest"), () => {
      list.append(...elementsOf(rest));
      rest[0].card.querySelector("button")?.focus();
      more.remove();
    });
    const cards = misses.length
      ? this.#spokenPart(_("Cards to look at again"), list, rest[0] && more)
      : praise(_("No wrong answers. Well done!"));
    const tallies = el("ul", { class: "tallies" }, elementsOf(scores));
    return el("div", { class: "verdict" }, tallies, cards);
  }

  /**
   * @param {string} title
   * @param {...Child} children
   */
  #spokenPart(title, ...children) {
    const listen = roundButton("repeat", _("Say it again"), () => this.#readAloud(true));
    const head = el("div", { class: "part-head" }, el("h3", {}, title), this.#cards[0] && listen);
    return el("section", {}, head, ...children);
  }

  /** @param {Review} review */
  #chances(review) {
    const { moments, choices, judged, rough } = review;
    const faultless = !moments.some(({ kind }) => kind === "mistake");
    const cards = momentCards(moments, this.#seats, this.#show);
    const said = _("The coach found no move that was clearly better.");
    const kindWord = faultless && !moments[2] && praise(said);
    // With no moment to tell of, a child who cannot read would hear nothing.
    this.#cards = kindWord && !cards[0] ? [{ card: kindWord, said }] : cards;
    return [
      this.#spokenPart(
        _("Turning points"),
        moments[0] && el("ol", { class: "moments" }, elementsOf(cards)),
        kindWord,
        judged < choices &&
          note(_("Choices that the coach checked: {judged} of {choices}.", { judged, choices })),
      ),
      part(
        _("Chance of winning"),
        ...chanceChart(review, this.#seats, this.#show),
        note(_("The hills know all the hands. A move is judged by what its player could know.")),
        rough && note(_("This computer thinks slowly, so these are rough guesses.")),
      ),
    ];
  }
}
