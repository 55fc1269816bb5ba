/** A finished game, step by step, with all hands open. */

import { byId, el, fill, icon, picture } from "../common/dom.js";
import { _, pgettext } from "../common/i18n.js";
import { explain } from "../common/notice.js";
import { pause, setHurry, unlessHurried } from "../common/pace.js";
import { hush, say } from "../common/speech.js";
import { Coach } from "../review/review.js";
import { request } from "../ui/api.js";
import { roundButton } from "../ui/controls.js";
import { soundButton } from "../ui/preferences.js";
import { sceneSeat } from "../ui/seats.js";
import { holdStill } from "../ui/tap-bursts.js";
import { hideCover } from "./covers.js";
import { showEnding } from "./ending.js";
import { announce } from "./log.js";
import { showEvent, showPrompt } from "./prompt.js";
import { Stage } from "./stage.js";

/** @typedef {import("../common/types.js").Json} Json */
/** @typedef {import("../review/types.js").Spot} Spot */

/**
 * @typedef {object} Step
 * @property {number | null} seat
 * @property {import("../ui/protocol.js").Told[]} events
 * @property {number[]} actors
 * @property {Json} view
 * @property {Record<number, Json>} views
 */

/**
 * @typedef {object} Recording
 * @property {string} game
 * @property {Json} options
 * @property {import("../ui/protocol.js").Sitter[]} seats
 * @property {number} total
 * @property {import("../ui/protocol.js").Ending} ending
 * @property {Step[]} frames
 */

const PAGE = 500;

/**
 * @param {string} path
 * @returns {Promise<Recording | null>}
 */
async function fetchRecording(path) {
  const recording = await request("GET", `${path}?count=${PAGE}`);
  while (recording && recording.frames.length < recording.total) {
    const more = await request("GET", `${path}?start=${recording.frames.length}&count=${PAGE}`);
    if (!more) return null;
    recording.frames.push(...more.frames);
  }
  return recording;
}

class Replay {
  #at = 0;
  #viewer = 0;
  #playing = false;
  /** Counts jumps, so that an animation under way can tell that it has been overtaken. */
  #jumps = 0;
  /** The moment of the review that is on the table. @type {Spot | null} */
  #spot = null;
  #stage = new Stage({
    play: () => this.#jump(this.#at, this.#spot),
    prompt() {},
    whyNot: (_seat, _move, card) => card && explain(card, { secret: false }),
  });
  #slider = el("input", { type: "range", min: 0, value: 0, "aria-label": _("Step") });
  #playButton = roundButton("play", pgettext("replay", "Play"), () =>
    this.#setPlaying(!this.#playing),
  );
  #viewButton = roundButton("eye", _("Sit in the next seat"), () => this.#changeSeat());
  #recording;
  #seats;

  /** @param {Recording} recording */
  constructor(recording) {
    this.#recording = recording;
    this.#seats = recording.seats.map((_seat, index) => sceneSeat(recording, index));
    this.#slider.max = String(this.#last);
    this.#slider.addEventListener("input", () => this.#jump(this.#slider.valueAsNumber));
  }

  get #last() {
    return this.#recording.frames.length - 1;
  }

  async open() {
    const { game, seats, options } = this.#recording;
    await this.#stage.load(game, seats.length, options);
    this.#jump(0);
    this.#offerControls();
    this.#offerReview();
  }

  /** Not before the table is there, or a quick first tap would be lost. */
  #offerControls() {
    fill(
      byId("controls"),
      roundButton("previous", _("Previous step"), () => this.#jump(this.#at - 1)),
      this.#playButton,
      roundButton("next", _("Next step"), () => this.#stepOnce()),
      this.#slider,
      this.#viewButton,
      soundButton("round"),
    );
  }

  #offerReview() {
    const path = document.body.dataset.review;
    if (!path) return;
    const coach = new Coach(path, this.#recording.game, this.#seats, (spot) => {
      this.#viewer = spot.seat ?? this.#viewer;
      this.#jump(spot.step, spot);
      say(spot.said ?? "");
    });
    const open = () => {
      this.#jump(this.#at, this.#spot);
      coach.open();
    };
    const props = { "data-key": "review" };
    byId("prompt").after(roundButton("chart", _("How did it go?"), open, props));
    if (new URLSearchParams(location.search).has("review")) open();
  }

  /** @returns {import("../common/types.js").Scene} */
  #scene() {
    const { frames, options } = this.#recording;
    const { views, actors } = frames[this.#at];
    const told = frames.slice(0, this.#at + 1).flatMap(({ events }) => events);
    const move = this.#spot?.move;
    return {
      step: this.#at,
      options,
      seats: this.#seats,
      screen: "replay",
      held: move ? [this.#viewer] : [],
      viewer: this.#viewer,
      view: views[this.#viewer],
      open: views,
      kind: this.#at === this.#last ? "over" : "turn",
      actors,
      moves: move ? { [this.#viewer]: [move] } : {},
      pointAt: move ? { seat: this.#viewer, move } : null,
      history: told.map(({ event }) => event),
      clock: null,
      race: [],
      paused: false,
    };
  }

  #draw() {
    const { seat, events } = this.#recording.frames[this.#at];
    const sentences = events.flatMap(({ text }) => text || []);
    const place = _("Step {number} of {count}", { number: this.#at, count: this.#last });
    const scene = this.#scene();
    const first = events.find(({ text }) => text);
    this.#stage.render(scene);
    this.#slider.value = String(this.#at);
    this.#slider.setAttribute("aria-valuetext", place);
    fill(this.#viewButton, picture(this.#seats[this.#viewer].picture, { class: "icon" }));
    if (this.#spot?.text) showPrompt(this.#spot.text, this.#spot.pictures ?? ["common/icon-hint"]);
    else if (first) showEvent(first, scene, this.#stage);
    else showPrompt(place, [seat === null ? "common/logo" : this.#seats[seat].picture]);
    announce(this.#spot?.said ?? sentences.join(" "));
    if (this.#at < this.#last || this.#spot) hideCover();
    else this.#showScores();
  }

  #showScores() {
    const look = roundButton("eye", _("Look at the table"), hideCover);
    showEnding(this.#recording.ending, this.#seats, [], look);
  }

  /**
   * @param {number} step
   * @param {Spot | null} [spot]
   */
  #jump(step, spot = null) {
    this.#interrupt();
    this.#spot = spot;
    this.#at = Math.max(0, Math.min(step, this.#last));
    this.#draw();
  }

  #interrupt() {
    this.#jumps++;
    this.#showPlaying(false);
    hush();
    setHurry(true);
    setHurry(false);
  }

  #changeSeat() {
    this.#viewer = (this.#viewer + 1) % this.#seats.length;
    this.#jump(this.#at);
  }

  #stepOnce() {
    this.#jump(this.#at);
    this.#advance();
  }

  async #advance() {
    if (this.#at === this.#last) return;
    const jumps = this.#jumps;
    this.#at++;
    const next = this.#scene();
    for (const told of this.#recording.frames[this.#at].events) {
      showEvent(told, next, this.#stage);
      await Promise.all([this.#stage.animate(told.event, next), unlessHurried(say(told.text))]);
      if (jumps !== this.#jumps) break;
    }
    // An overtaken animation may have touched the table after the jump drew it.
    if (jumps === this.#jumps) this.#draw();
    else this.#stage.redraw();
  }

  /** @param {boolean} playing */
  #showPlaying(playing) {
    this.#playing = playing;
    const label = playing ? _("Pause") : pgettext("replay", "Play");
    Object.assign(this.#playButton, { title: label, ariaLabel: label });
    fill(this.#playButton, icon(playing ? "pause" : "play"));
  }

  /** @param {boolean} playing */
  async #setPlaying(playing) {
    this.#jump(playing && this.#at === this.#last ? 0 : this.#at);
    this.#showPlaying(playing);
    const jumps = this.#jumps;
    while (playing && jumps === this.#jumps && this.#at < this.#last) {
      await this.#advance();
      await pause(900);
    }
    if (jumps === this.#jumps) this.#showPlaying(false);
  }
}

holdStill(byId("stage"));
fetchRecording(String(document.body.dataset.replay)).then((recording) => {
  return recording && new Replay(recording).open();
});
