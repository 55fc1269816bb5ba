/** The variant being edited. It lives in the address, and each game's last one is remembered. */

import { _ } from "../kit/i18n.js";
import { recall, remember } from "../kit/settings.js";
import { complain, request } from "../ui/api.js";
import { describeOption } from "../ui/options-form.js";
import { labAddress } from "../ui/variants.js";

/** @typedef {import("../kit/types.js").Json} Json */
/** @typedef {import("../ui/variants.js").Variant} Variant */
/** @typedef {import("../ui/protocol.js").GameInfo} GameInfo */

const LONGEST_NAME = 200;

export class Draft extends EventTarget {
  /** Why these rules cannot be played. @type {string | null} */
  problem = null;
  #checks = 0;
  #usual;

  /**
   * @param {GameInfo} game
   * @param {{players: number, values: Json}} usual
   */
  constructor(game, usual) {
    super();
    this.game = game;
    this.#usual = usual.values;
    const query = new URLSearchParams(location.search);
    const named = ["players", "options", "variant"].some((key) => query.has(key));
    const given = named ? query : new URLSearchParams(recall(`draft.${game.name}`, ""));
    const players = Math.trunc(Number(given.get("players"))) || usual.players;
    this.players = Math.min(Math.max(players, game.min_players), game.max_players);
    this.name = (given.get("variant") ?? "").slice(0, LONGEST_NAME);
    this.options = this.#readOptions(given.get("options") ?? "{}");
    /** Of every option. @type {Json} */
    this.values = { ...usual.values, ...this.options };
    this.#check(false);
  }

  /** Each change, in words. */
  get changes() {
    const schema = this.game.options;
    return Object.entries(this.options).map(([name, value]) => describeOption(schema, name, value));
  }

  /** What it is called until it is given a name. */
  get suggestedName() {
    return this.changes.join(", ").slice(0, LONGEST_NAME) || _("Usual rules");
  }

  /** @returns {Variant & {variant_name: string}} */
  get variant() {
    const variant_name = this.name.trim() || this.suggestedName;
    return { game: this.game.name, variant_name, players: this.players, options: this.options };
  }

  /**
   * @param {string} name
   * @param {unknown} value  Null asks for the usual one.
   */
  setOption(name, value) {
    this.options = { ...this.options, [name]: value };
    if (value === null) delete this.options[name];
    this.values = { ...this.values, [name]: value ?? this.#usual[name] };
    this.#check();
  }

  /** @param {number} players */
  setPlayers(players) {
    this.players = players;
    this.#check(false);
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    this.#changed();
  }

  reset() {
    this.name = "";
    this.options = {};
    this.#check();
  }

  /** @param {boolean} tidy  Whether to drop the options that change nothing. */
  async #check(tidy = true) {
    const number = ++this.#checks;
    this.#changed();
    const verdict = await request("POST", "/api/variants/check", this.variant);
    if (!verdict || number !== this.#checks) return;
    this.problem = verdict.problem;
    this.values = verdict.values ?? this.values;
    if (tidy) this.options = verdict.options ?? this.options;
    this.#changed();
  }

  #changed() {
    const address = new URL(
      labAddress({ ...this.variant, variant_name: this.name }),
      location.href,
    );
    remember(`draft.${this.game.name}`, address.search);
    try {
      if (address.href !== location.href) history.replaceState(null, "", address);
    } catch {
      // Safari refuses more than 100 new addresses in a few seconds. The next change catches up.
    }
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} text
   * @returns {Json}
   */
  #readOptions(text) {
    try {
      const given = Object.entries(JSON.parse(text));
      const known = given.filter(([name]) => Object.hasOwn(this.#usual, name));
      const [stranger] = given.find((entry) => !known.includes(entry)) ?? [];
      if (stranger) complain(_("There is no option {name}.", { name: stranger }));
      return Object.fromEntries(known);
    } catch {
      complain(_("The options must be a JSON object."));
      return {};
    }
  }
}
