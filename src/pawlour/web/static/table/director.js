/** Shows the server's news one message after another, at a pace that a child can follow. */

import { dismiss, tell } from "../common/notice.js";
import { pause, reducedMotion, setHurry, unlessHurried } from "../common/pace.js";
import { rivalsIn, setRivals } from "../common/secret-speech.js";
import { say } from "../common/speech.js";
import { portrait, sceneSeat } from "../ui/seats.js";
import { addToLog, announce, forgetFleeting, loggedEvents, resetLog } from "./log.js";
import { showEvent, showPrompt } from "./prompt.js";

/** @typedef {import("../common/types.js").Scene} Scene */
/** @typedef {import("../ui/protocol.js").News} News */
/** @typedef {import("../ui/protocol.js").Room} Room */
/** @typedef {import("../ui/protocol.js").State} State */
/** @typedef {import("../ui/protocol.js").Told} Told */

const MOST_BEHIND = 2;

/**
 * @typedef {object} Crew
 * @property {import("./stage.js").Stage} stage
 * @property {boolean} tv
 * @property {(state: State, scene: Scene, live: boolean) => Promise<void>} present  Draws a state
 *   once its events are shown. `live` is false when catching up.
 * @property {() => void} onRoom  The room as it now stands may be shown.
 * @property {() => void} onBusy
 * @property {(beat: number) => void} onShown
 */

export class Director {
  /** The room as of the messages shown so far. @type {Room | null} */
  room = null;
  /** @type {State | null} */
  state = null;
  /** Whether there is news still to show. */
  busy = false;
  /** @type {{message: News, at: number}[]} */
  #queue = [];
  /** @type {Scene["race"]} */
  #race = [];
  #afterInterlude = false;
  /** Whether the table as drawn is not the one that the next events start from. */
  #jumped = false;
  #loaded = "";
  #crew;

  /** @param {Crew} crew */
  constructor(crew) {
    this.#crew = crew;
    document.addEventListener("visibilitychange", () => this.#judgeHurry());
  }

  /** @param {News} message */
  receive(message) {
    this.#queue.push({ message, at: performance.now() });
    this.#judgeHurry();
    if (!this.busy) this.#run();
  }

  /** Drops all that has not been shown. */
  stop() {
    this.#queue = [];
    this.room = null;
  }

  /** Whether a new card is about to be shown, so that the old choices are gone. */
  get between() {
    return this.#afterInterlude;
  }

  #waitingStates() {
    return this.#queue.map(({ message }) => message).filter((message) => message.type === "state");
  }

  /**
   * Far behind the game, only the live region hears of each step, and the table jumps ahead.
   * @param {Told[]} events
   */
  #skip(events) {
    for (const { text, event } of events) announce(text, event.fleeting);
    this.#jumped = true;
  }

  #judgeHurry() {
    const states = this.#waitingStates();
    const urgent = states.some((state) => state.clock && state.decision !== this.state?.decision);
    const reset = this.#queue.some(({ message }) => message.type === "log");
    setHurry(document.hidden || urgent || reset || states.length > MOST_BEHIND);
  }

  async #run() {
    this.busy = true;
    this.#crew.onBusy();
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      this.#judgeHurry();
      await this.#show(next.message, next.at).catch(reportError);
    }
    this.busy = false;
    this.#crew.onBusy();
  }

  /**
   * @param {News} message
   * @param {number} at  When it arrived.
   */
  async #show(message, at) {
    const { stage } = this.#crew;
    if (message.type === "room") {
      this.#showRoom(message);
    } else if (message.type === "log") {
      resetLog(message.events);
      this.#jumped = true;
      await this.#loadTable();
    } else if (message.type === "race") {
      this.#race = message.times;
      stage.showTimes(message.times);
    } else {
      if (message.type === "state") this.#coverHand(message);
      forgetFleeting();
      addToLog(message.events);
      if (this.#waitingStates().length > MOST_BEHIND) this.#skip(message.events);
      else if (message.type === "state") await this.#showState(message, at);
      else await this.#showInterlude(message);
      // Bots wait while someone looks at the card that she drew.
      this.#crew.onShown("drawn" in message ? message.beat - 1 : message.beat);
    }
  }

  /**
   * On a shared screen, all that is a player's goes before anything else is shown.
   * @param {State} next
   */
  #coverHand(next) {
    const { room, state } = this;
    if (!room || !state?.covered || next.seat === state.seat) return;
    const { covered: view, memory: _memory, ...rest } = state;
    this.state = { ...rest, seat: null, view, moves: {}, prompt: "" };
    dismiss();
    this.#crew.stage.render(this.#scene(room, this.state, performance.now()));
  }

  /** @param {Room} room */
  #showRoom(room) {
    const { stage } = this.#crew;
    this.room = room;
    setRivals(this.#crew.tv ? "here" : rivalsIn(room));
    if (tableFor(room) !== this.#loaded || room.status === "lobby") {
      stage.clear();
      this.state = null;
      this.#loaded = "";
      this.#race = [];
    }
    const seats = room.seats.map((_seat, index) => sceneSeat(room, index));
    if (JSON.stringify(seats) !== JSON.stringify(stage.scene?.seats)) stage.redraw({ seats });
    this.#crew.onRoom();
  }

  async #loadTable() {
    const { room } = this;
    if (!room || tableFor(room) === this.#loaded) return;
    await this.#crew.stage.load(room.game, room.seats.length, room.changed_options);
    this.#loaded = tableFor(room);
  }

  /** @param {import("../ui/protocol.js").Interlude} interlude */
  async #showInterlude({ events, prompt, waiting_for: absent = [] }) {
    const { scene } = this.#crew.stage;
    this.#afterInterlude = true;
    // With nothing to tell, a study or race has been called off, and will start afresh.
    if (scene?.clock && !events.length) {
      this.#crew.stage.redraw({ paused: true, moves: {}, clock: null });
    }
    const next = scene &&
      !this.#jumped && { ...scene, moves: {}, pointAt: null, clock: null, race: this.#race };
    await this.#tell(events, next ? { ...next, history: loggedEvents() } : null);
    if (!prompt || !this.room) return;
    const faces = this.room.seats.filter((_seat, index) => absent.includes(index)).map(portrait);
    showPrompt(prompt, ["common/icon-wait", ...faces.slice(0, 2)]);
    announce(prompt);
    say(prompt, { queue: true });
  }

  /**
   * @param {State} state
   * @param {number} at
   */
  async #showState(state, at) {
    if (!this.room) return;
    const live = Boolean(this.state) && !this.#jumped;
    const goingOn = live && this.state?.kind === "race" && !this.#afterInterlude;
    const startsRace = state.kind === "race" && !goingOn;
    if (startsRace) this.#race = [];
    const scene = this.#scene(this.room, state, at);
    await this.#tell(state.events, live && !startsRace ? scene : null);
    this.state = state;
    this.#afterInterlude = this.#jumped = false;
    await this.#crew.present(state, scene, live);
  }

  /**
   * @param {Told[]} events
   * @param {Scene | null} next  Null tells them at once, with no animation.
   */
  async #tell(events, next) {
    const { room } = this;
    if (!room) return;
    const held = this.#crew.tv ? [] : room.you.seats;
    // A study's clock is already running, and a race does not wait.
    const waitForVoice = ["slow", "normal"].includes(room.settings.pace) && !next?.clock;
    for (const told of events) {
      announce(told.text, told.event.fleeting);
      if (told.event.type === "took-back" && !held.includes(told.event.seat)) {
        tell({ text: told.text, picture: "common/icon-undo" });
        continue;
      }
      const manner = { secret: told.private, queue: !next };
      const spoken = document.hidden ? Promise.resolve() : say(told.text, manner);
      if (!next) continue;
      if (!room.tutorial) showEvent(told, next, this.#crew.stage);
      await Promise.all([
        this.#crew.stage.animate(told.event, next),
        waitForVoice && unlessHurried(spoken),
        waitForVoice && told.text && pause(reducedMotion() ? 900 : 450),
      ]);
    }
  }

  /**
   * @param {Room} room
   * @param {State} state
   * @param {number} at
   * @returns {Scene}
   */
  #scene(room, state, at) {
    const held = this.#crew.tv ? [] : room.you.seats;
    const [learner, [move] = []] = Object.entries(state.moves)[0] ?? [];
    const { clock, kind } = state;
    const timed = clock && !room.paused && (kind === "study" || kind === "race");
    return {
      step: state.decision,
      options: room.options,
      seats: room.seats.map((_seat, index) => sceneSeat(room, index)),
      screen: held.length > 1 ? "shared" : held.length ? "own" : "public",
      held,
      viewer: state.seat,
      view: state.view,
      open: state.views ?? {},
      memory: state.memory,
      kind,
      actors: state.actors,
      moves: state.moves,
      pointAt: state.lesson && move ? { seat: Number(learner), move } : null,
      history: loggedEvents(),
      clock: timed
        ? { kind, startsAt: at + clock.left_ms - clock.ms, endsAt: at + clock.left_ms }
        : null,
      race: this.#race,
      paused: room.paused,
    };
  }
}

/**
 * A table is set up afresh whenever this changes.
 * @param {Room} room
 */
function tableFor(room) {
  return JSON.stringify([room.game, room.games, room.seats.length, room.options]);
}
