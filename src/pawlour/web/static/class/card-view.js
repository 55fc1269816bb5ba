/** The big card with its answers, on the classroom's screen or on a tablet. */

import { BASE } from "../common/base.js";
import { el, fill, icon, picture, setProps } from "../common/dom.js";
import { _, ngettext } from "../common/i18n.js";
import { pop } from "../common/motion.js";
import { sound } from "../common/sound.js";
import { say } from "../common/speech.js";
import { loadModule, loadStyleSheet } from "../ui/api.js";

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} game
 * @property {object} view
 * @property {string} question
 * @property {string[]} moves
 * @property {Record<string, number>} answers
 * @property {string | null} right_move
 * @property {object | null} facts
 * @property {number} level
 * @property {number} levels
 */

/**
 * What `bigCard(view)` gives, in the `big-card.js` of a game that has practice.
 * @typedef {object} Drawing
 * @property {HTMLElement} element
 * @property {string} asks  The picture of the question.
 * @property {(move: string) => {picture: string, label: string} | null} answer  Null for a pass.
 * @property {(facts: any, aloud: boolean) => Promise<void>} explain  Shows why the answer is right.
 */

const MOST_PAWS = 12;

await loadStyleSheet(`${BASE}/static/class/big-card.css`);

export class CardView {
  element = el("div", { class: "big-card" });
  /** @type {Card | undefined} */
  #card;
  /** @type {Promise<Drawing> | undefined} */
  #drawing;
  /** @type {Map<string, HTMLElement>} */
  #answers = new Map();
  #onAnswer;

  /** @param {(move: string) => Promise<void>} [onAnswer]  The classroom's screen has none, and speaks. */
  constructor(onAnswer) {
    this.#onAnswer = onAnswer;
  }

  /** @param {Card} card */
  async show(card) {
    const before = this.#card?.id === card.id ? this.#card : undefined;
    this.#card = card;
    if (!before) this.#drawing = this.#draw(card);
    const drawing = await this.#drawing;
    if (!drawing || this.#card.id !== card.id) return;
    for (const [move, answer] of this.#answers) this.#count(answer, card.answers[move] ?? 0);
    if (!card.right_move || before?.right_move) return;
    const right = this.#answers.get(card.right_move);
    for (const answer of this.#answers.values())
      answer.querySelector("button")?.toggleAttribute("disabled", true);
    await drawing.explain(card.facts, !this.#onAnswer);
    if (!right?.isConnected) return;
    this.element.classList.add("revealed");
    right.classList.add("right");
    right.append(icon("yes", _("The right answer")));
    if (!this.#onAnswer) sound("win");
  }

  /** @param {Card} card */
  async #draw(card) {
    const own = await loadModule(() => import(`../games/${card.game}/big-card.js`));
    /** @type {Drawing} */
    const drawing = await own.bigCard(card.view);
    if (this.#card?.id !== card.id) return drawing;
    this.#answers = new Map();
    for (const move of card.moves) {
      const look = drawing.answer(move);
      if (look) this.#answers.set(move, this.#answer(move, look));
    }
    this.element.classList.remove("revealed");
    fill(
      this.element,
      drawing.element,
      el("h2", { "aria-live": "polite" }, picture(drawing.asks), card.question),
      el("ul", {}, [...this.#answers.values()]),
    );
    if (!this.#onAnswer) say(card.question);
    return drawing;
  }

  /**
   * @param {string} move
   * @param {{picture: string, label: string}} look
   */
  #answer(move, { picture: key, label }) {
    const face = picture(key, { alt: label });
    const onclick = () => {
      sound("count");
      pop(face);
      this.#onAnswer?.(move);
    };
    const props = { type: "button", "data-key": move, onclick };
    const paws = el("span", { class: "paws", role: "img", "aria-hidden": true });
    return el("li", { "data-move": move }, this.#onAnswer ? el("button", props, face) : face, paws);
  }

  /**
   * @param {HTMLElement} answer
   * @param {number} count
   */
  #count(answer, count) {
    const paws = /** @type {HTMLElement} */ (answer.querySelector(".paws"));
    if (paws.dataset.count === String(count)) return;
    const label = ngettext("{count} answer", "{count} answers", count);
    setProps(paws, { "data-count": count, "aria-label": label, "aria-hidden": false });
    const prints = Array.from({ length: Math.min(count, MOST_PAWS) }, () => icon("paw"));
    fill(paws, !this.#onAnswer && count > 0 && el("strong", {}, count), prints);
  }
}
