/** A class list: pasted or opened, then checked and corrected before anything is kept. */

import { el, fill, icon, picture } from "../common/dom.js";
import { _, ngettext } from "../common/i18n.js";
import { chooseFile, request } from "../ui/api.js";
import { button, chooser, refill, roundButton, withKey } from "../ui/controls.js";

/** @typedef {{id: string, name: string, avatar: number, left: boolean}} Known */
/** @typedef {{name: string, id: string | null, unsure?: boolean}} Row */

/**
 * @typedef {object} Roster
 * @property {string[]} names
 * @property {{row: number, why: string}[]} dropped
 * @property {string | null} question
 * @property {{column: number, heading: string, chosen: boolean}[]} columns
 * @property {(string | null)[]} [pupils]  Who in the class each name is.
 * @property {boolean[]} [unsure]
 */

/**
 * @typedef {object} Purpose
 * @property {string} reader  The route that reads a list.
 * @property {Known[]} known  The class as it is.
 * @property {string} action
 * @property {(pupils: Row[]) => unknown} save
 */

const TYPING_MS = 400;

export class ListEditor {
  /** @type {Row[]} */
  #rows = [];
  /** @type {Roster | null} */
  #roster = null;
  /** @type {File | null} */
  #file = null;
  #readings = 0;
  #preview = el("div", { class: "list-preview" });
  #purpose;

  /**
   * @param {HTMLElement} place
   * @param {Purpose} purpose
   */
  constructor(place, purpose) {
    this.#purpose = purpose;
    const label = _("Paste or type your pupils' names");
    const limits = { rows: 5, autocomplete: "off", spellcheck: "false" };
    const text = el("textarea", {
      "data-key": "names",
      "aria-label": label,
      placeholder: label,
      ...limits,
    });
    let timer = 0;
    text.addEventListener("input", () => {
      clearTimeout(timer);
      // Until the new text is read, the old list must not be saved in its place.
      this.#readings += 1;
      withKey(this.#preview, "save-list")?.setAttribute("disabled", "");
      timer = setTimeout(() => this.#read(new File([text.value], "")), TYPING_MS);
    });
    const open = async () => {
      const file = await chooseFile();
      text.value = "";
      this.#read(file);
    };
    const note = el(
      "span",
      { class: "help" },
      _("CSV, TSV, text or xlsx, as your school's system gives it."),
    );
    const opener = el("div", { class: "chips" }, button("upload", _("Open a file"), open), note);
    place.classList.add("list-editor");
    fill(place, text, opener, this.#preview);
  }

  /**
   * @param {File} file
   * @param {number} [column]
   */
  async #read(file, column) {
    const reading = ++this.#readings;
    // Only its ending: a file may be named after a child.
    const query = new URLSearchParams({ filename: file.name.replace(/^.*(?=\.)|^[^.]+$/, "list") });
    if (column !== undefined) query.set("column", String(column));
    /** @type {Roster | null} */
    const roster = file.size
      ? await request("POST", `${this.#purpose.reader}?${query}`, file)
      : null;
    if (reading !== this.#readings) return;
    [this.#file, this.#roster] = [file, roster];
    this.#rows = (roster?.names ?? []).map((name, at) => {
      return { name, id: roster?.pupils?.[at] ?? null, unsure: roster?.unsure?.[at] };
    });
    this.#draw();
  }

  #draw() {
    const [roster, rows] = [this.#roster, this.#rows];
    if (!roster) return fill(this.#preview);
    const add = () => {
      rows.push({ name: "", id: null });
      this.#draw();
      withKey(this.#preview, `name-${rows.length - 1}`)?.focus();
    };
    const save = () => {
      const named = rows.filter(({ name }) => name.trim());
      this.#purpose.save(named.map(({ name, id }) => ({ name, id })));
    };
    const saving = { class: "button go", "data-key": "save-list", disabled: !rows.length };
    refill(
      this.#preview,
      roster.question && el("p", { class: "question" }, icon("hint"), roster.question),
      this.#columns(roster),
      el(
        "div",
        { class: "chips list-head" },
        el("h3", { role: "status" }, ngettext("{count} pupil", "{count} pupils", rows.length)),
        button("add", _("Add a pupil"), add),
        button("yes", this.#purpose.action, save, saving),
      ),
      this.#leavers(),
      dropped(roster),
      el(
        "ul",
        { class: "listed" },
        rows.map((row, at) => this.#row(row, at)),
      ),
    );
  }

  /** @param {Roster} roster */
  #columns({ columns, question }) {
    if (columns.length < 2) return null;
    const choices = columns.map(({ column, heading }) => ({ value: column, label: heading }));
    const value = columns.find(({ chosen }) => chosen)?.column ?? -1;
    const field = chooser(
      { key: "column", title: _("The names are in"), choices, value },
      (column) => {
        if (this.#file) this.#read(this.#file, column);
      },
    );
    return question
      ? field
      : el("details", {}, el("summary", {}, _("Not the right names?")), field);
  }

  /**
   * @param {Row} row
   * @param {number} at
   */
  #row(row, at) {
    const label = _("Pupil {number}", { number: at + 1 });
    const props = { type: "text", value: row.name, maxlength: 24, "aria-label": label };
    const name = el("input", { ...props, autocomplete: "off", "data-key": `name-${at}` });
    name.addEventListener("input", () => Object.assign(row, { name: name.value }));
    const remove = () => {
      this.#rows.splice(at, 1);
      this.#draw();
    };
    const remover = roundButton("close", _("Remove {name}", { name: row.name || label }), remove, {
      "data-key": `remove-${at}`,
    });
    const sameAs = this.#purpose.known.length > 0 && this.#sameAs(row, at);
    return el("li", { class: ["field", row.unsure && "unsure"] }, name, remover, sameAs);
  }

  /**
   * Whose progress a name carries on.
   * @param {Row} row
   * @param {number} at
   */
  #sameAs(row, at) {
    const options = this.#purpose.known.map(({ id, name }) =>
      el("option", { value: id, selected: id === row.id }, _("Was {name}", { name })),
    );
    const props = {
      "aria-label": _("Who is {name}?", { name: row.name }),
      "data-key": `same-${at}`,
    };
    const select = el("select", props, el("option", { value: "" }, _("New pupil")), options);
    select.addEventListener("change", () => {
      for (const other of this.#rows) if (other.id === select.value) other.id = null;
      Object.assign(row, { id: select.value || null, unsure: false });
      this.#draw();
    });
    return el("span", { class: "same-as" }, select, row.unsure && el("b", {}, _("Please check")));
  }

  #leavers() {
    const leavers = this.#purpose.known.filter(
      ({ id, left }) => !left && this.#rows.every((row) => row.id !== id),
    );
    const cats = leavers.map(({ name, avatar }) =>
      el("span", {}, picture(`common/avatar-${avatar}`, { class: "icon" }), el("bdi", {}, name)),
    );
    const heading = el("strong", {}, _("Leaving the class. Their progress is kept:"));
    return leavers.length > 0 && el("p", { class: "leavers" }, heading, cats);
  }
}

/** @param {Roster} roster */
function dropped({ dropped: rows }) {
  /** @type {Map<string, number[]>} */
  const byReason = new Map();
  for (const { row, why } of rows) byReason.set(why, [...(byReason.get(why) ?? []), row]);
  const lines = [...byReason].map(([why, numbers]) => {
    const facts = { rows: numbers.join(", "), why };
    return el(
      "li",
      {},
      ngettext(
        "Row {rows} was left out: {why}",
        "Rows {rows} were left out: {why}",
        numbers.length,
        facts,
      ),
    );
  });
  return lines.length > 0 && el("ul", { class: "dropped help" }, lines);
}
