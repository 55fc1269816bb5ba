/** Choosing an activity's game, and its groups. */

import { el, icon, picture } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { button, chooser } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";

/**
 * @typedef {import("../ui/controls.js").Choice<string>} Choice
 * @typedef {import("./live-view.js").Watched} Watched
 * @typedef {{game: string, title: string, most: number, ways: Choice[]}} Offer
 * @typedef {object} Plan
 * @property {string} activity
 * @property {string} game
 * @property {string | null} way
 * @property {string} grouping
 * @property {string[][]} groups
 */

/** By activity. @type {Record<string, Offer[]>} */
const OFFERED = JSON.parse(String(document.body.dataset.offered));
const GROUPINGS = [
  { value: "level", label: _("By level"), picture: "common/icon-chart" },
  { value: "mixed", label: _("Mixed"), picture: "common/icon-fair" },
  { value: "hand", label: _("By hand"), picture: "common/icon-pencil" },
];

/** @param {{activity: string, game?: string}} plan */
function offerFor({ activity, game }) {
  return OFFERED[activity].find((offer) => offer.game === game) ?? OFFERED[activity][0];
}

/**
 * @param {string} activity
 * @param {string} [wanted]  A game.
 * @returns {Plan}
 */
export function firstPlan(activity, wanted) {
  const { game, ways } = offerFor({ activity, game: wanted });
  return { activity, game, way: ways[0]?.value ?? null, grouping: "level", groups: [] };
}

/** @param {Plan} plan */
export function describe(plan) {
  const { title, ways } = offerFor(plan);
  const grouping = GROUPINGS.find(({ value }) => value === plan.grouping);
  if (plan.activity === "tables") return `${title} · ${grouping?.label}`;
  return ways.find(({ value }) => value === plan.way)?.label ?? title;
}

/**
 * She taps a cat, and then another to swap them, or an empty chair.
 * @param {Plan} plan
 * @param {Watched[]} pupils
 * @param {string | null} picked
 * @param {(groups: string[][], picked: string | null) => void} onChange
 */
function groupsByHand(plan, pupils, picked, onChange) {
  /** @param {string} id */
  const onCat = (id) => {
    if (!picked) return onChange(plan.groups, id);
    const swapped = { [id]: picked, [picked]: id };
    const groups = plan.groups.map((group) => group.map((each) => swapped[each] ?? each));
    onChange(groups, null);
  };
  /** @param {number} to */
  const onChair = (to) => {
    const groups = [...plan.groups, []].map((group) => group.filter((each) => each !== picked));
    if (picked) groups[to].push(picked);
    onChange(
      groups.filter((group) => group.length),
      null,
    );
  };
  /** @param {Watched} pupil */
  const cat = ({ id, name, avatar }) => {
    const props = { type: "button", class: "watched", "data-key": `cat-${avatar}` };
    const state = { "aria-pressed": String(id === picked), onclick: () => onCat(id) };
    const face = picture(`common/avatar-${avatar}`);
    return el("button", { ...props, ...state }, face, el("bdi", {}, name));
  };
  const tables = [...plan.groups, []].map((group, index) => {
    const label = _("Table {number}", { number: index + 1 });
    const props = { type: "button", class: "button round", "data-key": `chair-${index}` };
    const chair = el("button", { ...props, disabled: !picked, onclick: () => onChair(index) });
    chair.append(icon("add", _("Move here")));
    const cats = group.flatMap((id) => pupils.filter((pupil) => pupil.id === id)).map(cat);
    const hasSpace = group.length < offerFor(plan).most;
    return el(
      "div",
      { class: "group", role: "group", "aria-label": label },
      cats,
      hasSpace && chair,
    );
  });
  const help = _("Tap a cat, and then another to swap them, or a plus to move it there.");
  return [el("p", { class: "help" }, help), el("div", { class: "by-hand" }, tables)];
}

/**
 * @param {Plan} before
 * @param {import("./live-view.js").LiveView} lesson
 * @param {(plan: Plan) => Promise<boolean>} start
 */
export function choosePlan(before, lesson, start) {
  const { activity } = before;
  const isTables = activity === "tables";
  const sheet = openSheet(_("What shall they play?"), "common/icon-pencil");
  sheet.dialog.classList.add("wide", "planning");
  const games = OFFERED[activity].map(({ game, title }) => {
    return { value: game, label: title, picture: `${game}/cover` };
  });
  /**
   * @param {Plan} plan
   * @param {string | null} [picked]
   */
  const draw = (plan, picked = null) => {
    const { ways } = offerFor(plan);
    const game = { key: "game", title: _("Game"), choices: games, value: plan.game };
    const way = { key: "way", title: _("Way to play"), choices: ways, value: plan.way };
    const help = _("Each table is made fair, with help for those who need it.");
    const grouping = { key: "grouping", title: _("Groups"), help, choices: GROUPINGS };
    const begin = async () => (await start(plan)) && sheet.close();
    sheet.show(
      games.length > 1 &&
        chooser(game, (name) => draw({ ...plan, game: name, way: firstPlan(activity, name).way })),
      ways.length > 0 && chooser(way, (name) => draw({ ...plan, way: name })),
      isTables &&
        chooser({ ...grouping, value: plan.grouping }, (how) => draw({ ...plan, grouping: how })),
      isTables &&
        plan.grouping === "hand" &&
        groupsByHand(plan, lesson.pupils, picked, (groups, cat) => draw({ ...plan, groups }, cat)),
      button("play", _("Start"), begin, { class: "button go", "data-key": "start" }),
    );
  };
  draw({ ...before, groups: lesson.plan?.groups.length ? lesson.plan.groups : lesson.by_hand });
}
