/** The open card: put together from its animals, so that each can be lit and counted. */

import {
  _,
  animate,
  el,
  explain,
  fill,
  picture,
  pictureUrl,
  pop,
  say,
  setProps,
  sound,
  target,
} from "../../common/index.js";
import { fetchUntilAnswered } from "../../ui/api.js";
import { BACK, nameOf } from "./pieces.js";

/** @typedef {{ground: string, places: Record<string, string | number>[]}} Blank */

/**
 * Reads the animals' places from the empty card's picture, where print has them too.
 * @param {string} ground  The picture's key.
 * @returns {Promise<Blank[]>} One for each number of animals that it can hold.
 */
async function readBlanks(ground) {
  const response = await fetchUntilAnswered(pictureUrl(ground));
  // The page's content policy forbids a style attribute, even in a document that is only read.
  const text = (await response.text()).replace(/ style="[^"]*"/, "");
  const svg = new DOMParser().parseFromString(text, "image/svg+xml");
  const [, , width, height] = `${svg.documentElement.getAttribute("viewBox")}`.split(" ");
  /** @param {Element} circle */
  const placeOf = (circle) => ({
    "--x": Number(circle.getAttribute("cx")) / Number(width),
    "--y": Number(circle.getAttribute("cy")) / Number(height),
    "--across": (2 * Number(circle.getAttribute("r"))) / Number(width),
    "--lean": `${circle.getAttribute("data-turn")}deg`,
  });
  const sizes = [...svg.querySelectorAll("[data-animals]")];
  return (sizes.length ? sizes : [svg]).map((size) => ({
    ground,
    places: [...size.querySelectorAll("[data-turn]")].map(placeOf),
  }));
}

const ANY_SIZE = "catowl/empty-0";
const GROUNDS = ["catowl/empty-magic", "catowl/empty", ANY_SIZE];
const BLANKS = (await Promise.all(GROUNDS.map(readBlanks))).flat();
const [MAGIC] = BLANKS;

/** @param {string[]} names  A card's animals. */
export function blankFor(names) {
  return /** @type {Blank} */ (BLANKS.find(({ places }) => places.length === names.length));
}

export class Card {
  element = el("div", { class: "card-place" });
  /** @type {string[]} */
  #names = [];
  /** @type {HTMLElement[]} */
  #animals = [];
  /** @type {HTMLElement[]} In the order they were counted. */
  #marked = [];
  #drawn = "";
  /** Whether someone at this screen is working the card out. A note would then hide the question. */
  asked = false;

  get isOpen() {
    return this.#names.length > 0;
  }

  /**
   * Shows the card at once. Marks stay for as long as it is the same card.
   * @param {string[]} names
   * @param {boolean} markable  Tapping an animal marks it.
   */
  open(names, markable = false) {
    if (!this.#change(`${names} ${markable}`)) return;
    const blank = blankFor(names);
    const look = ["animal", blank.ground === ANY_SIZE && "on-disc"].filter(Boolean).join(" ");
    this.#names = names;
    this.#animals = names.map((name, index) => {
      const style = blank.places[index];
      const drawing = picture(`catowl/${name}`);
      if (!markable) return el("span", { class: look, style }, drawing);
      const options = { key: `animal-${index}`, label: nameOf(name), class: look, style };
      const button = target({ ...options, onTap: () => this.#toggle(button) }, drawing);
      button.setAttribute("aria-pressed", "false");
      return button;
    });
    const parts = [picture(blank.ground, { class: "card" }), ...this.#animals];
    if (markable) {
      const label = _("The card. Tap animals to count them.");
      fill(this.element, el("div", { class: "face", role: "group", "aria-label": label }, parts));
      return;
    }
    const animals = names.map(nameOf).join(", ");
    const label =
      blank === MAGIC
        ? _("Magic card: {animals}", { animals })
        : _("The card: {animals}", { animals });
    const card = blank === MAGIC ? "magic" : "card";
    /** @param {MouseEvent} touch */
    const onTap = (touch) => this.#touched(card, touch);
    fill(this.element, target({ key: "card", label, class: "face", onTap }, parts));
  }

  /** Shows a back. The card's animals leave the page. */
  close() {
    if (!this.#change("back")) return;
    const label = _("The card, face down");
    const onTap = () => this.#touched("card");
    const back = picture(BACK, { class: "card" });
    fill(this.element, target({ key: "card", label, class: "face", onTap }, back));
  }

  clear() {
    if (this.#change("")) fill(this.element);
  }

  /**
   * Turns the card over.
   * @param {() => void} show  Draws its other side.
   */
  async flip(show) {
    sound("card");
    const [flat, edgeOn] = [{ transform: "none" }, { transform: "scale(0.02, 1.05)" }];
    await animate(this.element, [flat, edgeOn], 150, { easing: "ease-in" });
    show();
    await animate(this.element, [edgeOn, flat], 170);
  }

  /**
   * Takes off all marks and fades the animals, ready for `light`.
   * @param {string} attribute
   * @returns {HTMLElement[]} Those that have it, in the order of their places.
   */
  dimFor(attribute) {
    this.#drawn = "dimmed";
    this.#marked = [];
    this.#number();
    this.element.classList.add("counting");
    return this.#animals.filter((_animal, at) => this.#names[at].split("-").includes(attribute));
  }

  /** @param {HTMLElement} animal */
  light(animal) {
    this.#marked.push(animal);
    this.#number();
    sound("count");
    pop(animal.firstElementChild);
  }

  /**
   * @param {string} card  Its id in the rules.
   * @param {MouseEvent} [touch]
   */
  #touched(card, touch) {
    if (!this.asked && this.#drawn !== "dimmed") explain(card, { secret: false });
    else if (touch) {
      const under = document.elementsFromPoint(touch.clientX, touch.clientY);
      pop(this.#animals.find((animal) => under.includes(animal))?.firstElementChild);
    }
  }

  /** @param {string} drawn */
  #change(drawn) {
    if (drawn === this.#drawn) return false;
    this.#drawn = drawn;
    [this.#names, this.#animals, this.#marked] = [[], [], []];
    this.element.classList.remove("counting");
    return true;
  }

  /** @param {HTMLElement} animal */
  #toggle(animal) {
    if (this.#drawn === "dimmed") return;
    if (this.#marked.includes(animal)) {
      this.#marked = this.#marked.filter((other) => other !== animal);
      this.#number();
    } else {
      this.light(animal);
      say(String(this.#marked.length));
    }
  }

  #number() {
    for (const animal of this.#animals) {
      const number = this.#marked.indexOf(animal) + 1;
      setProps(animal, { "data-count": number > 0 && number });
      if (animal.hasAttribute("aria-pressed")) animal.setAttribute("aria-pressed", `${number > 0}`);
    }
  }
}
