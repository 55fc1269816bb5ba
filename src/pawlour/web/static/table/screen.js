/** A live game on this screen: the table, its prompt and whatever covers it. */

import { byId } from "../common/dom.js";
import { _ } from "../common/i18n.js";
import { explain, tell } from "../common/notice.js";
import { pause } from "../common/pace.js";
import { mayBeAnnounced } from "../common/secret-speech.js";
import { sound } from "../common/sound.js";
import { say } from "../common/speech.js";
import { loadPrizeStyles } from "../practice/prizes.js";
import { roundButton } from "../ui/controls.js";
import { hideCover, showCurtain } from "./covers.js";
import { Director } from "./director.js";
import { DrawnCards } from "./drawn.js";
import { celebrate, verdict } from "./ending.js";
import { lessonPrompt, lingerOn, showLesson } from "./lesson.js";
import { announce } from "./log.js";
import { showClosed, showEnded, showGraduation, showPause, showResult } from "./pause-and-end.js";
import { showPrompt } from "./prompt.js";
import { Stage } from "./stage.js";

/** @typedef {import("../common/types.js").Scene} Scene */
/** @typedef {import("../ui/protocol.js").State} State */

export class Screen {
  /** Seats whose move has been sent and not yet answered. @type {Set<number>} */
  #sending = new Set();
  #said = "";
  #spoken = Promise.resolve();
  /** Whether the scores have been put aside, to look at the last position. */
  #peeking = false;
  /** When the open decision was shown: practice times each answer from then. */
  #askedAt = 0;
  #stage = new Stage({
    play: (seat, move, snatch) => this.#play(seat, move, snatch),
    prompt: (prompt) => this.#prompt(prompt),
    whyNot: (seat, move, card) => this.#whyNot(seat, move, card),
  });
  #takeBack = roundButton("undo", _("Take back"), () => this.#decide("take-back"), {
    hidden: true,
  });
  #hint = roundButton("hint", _("Hint"), () => this.#showHint(), { hidden: true });
  #scores = roundButton("trophy", _("Scores"), () => this.#peek(), { hidden: true });
  #drawn;
  #command;
  #tv;

  /**
   * @param {import("../ui/protocol.js").Command} command
   * @param {(beat: number) => void} onShown
   * @param {boolean} tv
   */
  constructor(command, onShown, tv) {
    this.#command = command;
    this.#tv = tv;
    this.#drawn = new DrawnCards(command, this.#stage, () => {
      this.#stage.redraw();
      this.#cover();
    });
    byId("bar").append(this.#takeBack, this.#hint, this.#scores);
    this.director = new Director({
      stage: this.#stage,
      tv,
      onShown,
      present: (state, scene, live) => this.#present(state, scene, live),
      onRoom: () => this.#cover(),
      onBusy: () => this.#markBusy(),
    });
  }

  /** @param {string} message  Why this screen is no longer at the table. */
  close(message) {
    this.director.stop();
    this.#stage.clear();
    showClosed(message);
  }

  #markBusy() {
    this.#stage.setBusy(this.director.busy || this.director.between || this.#sending.size > 0);
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   * @param {boolean} live
   */
  async #present(state, scene, live) {
    const before = this.#stage.scene;
    const yours = Object.keys(scene.moves).length > 0;
    if (state.events.some(({ text }) => text)) this.#said = "";
    if (live && yours && !Object.keys(before?.moves ?? {}).length && !scene.clock) sound("turn");
    if (!state.ending) this.#peeking = false;
    if (before?.step !== scene.step || before.paused) this.#askedAt = performance.now();
    this.#takeBack.hidden = !state.take_back;
    this.#hint.hidden = !(yours && this.director.room?.settings.hints && !scene.clock);
    this.#scores.hidden = !state.ending || Boolean(state.lesson);
    showLesson(state.lesson, scene, () => {
      this.#stage.redraw();
      return this.#spoken;
    });
    byId("game").toggleAttribute("data-hand-shown", Boolean(state.covered));
    this.#drawn.follow(state.drawn);
    this.#stage.render(scene);
    if (state.ending && !state.lesson && live && before?.kind !== "over") {
      celebrate();
      await pause(1200);
    }
    if (state.lesson && !yours) await lingerOn(state.lesson, scene, this.#spoken);
    if (state.lesson?.finished && live) celebrate();
    this.#cover();
  }

  /**
   * The table's prompt, unless the frame has something more pressing to say.
   * @param {import("../common/types.js").Prompt} prompt
   */
  #prompt(prompt) {
    const { state, room } = this.director;
    const { scene } = this.#stage;
    if (!state || !room || !scene) return;
    const yours = Object.keys(scene.moves).length > 0;
    const own = this.#ownPrompt(state, scene, prompt);
    const { text = state.prompt, pictures, secret } = own ?? prompt;
    showPrompt(text, pictures, { secret, yours });
    if (text === this.#said) return;
    this.#said = text;
    // What the last event has only just said is not said again.
    const last = state.events.filter((told) => told.text).at(-1)?.text ?? "";
    const news = last.endsWith(text) ? "" : text.replace(last, "").trim();
    if (mayBeAnnounced(secret)) announce(news, true);
    if (yours || own) this.#spoken = say(news, { secret, queue: Boolean(last) });
  }

  /**
   * @param {State} state
   * @param {Scene} scene
   * @param {import("../common/types.js").Prompt} prompt  The table's.
   * @returns {import("../common/types.js").Prompt | undefined}
   */
  #ownPrompt({ lesson, ending, curtain, drawn }, { seats, paused, held }, prompt) {
    if (paused) return { text: _("The game is paused."), pictures: ["common/icon-pause"] };
    if (lesson?.text) return lessonPrompt(lesson, prompt);
    if (ending) {
      // Six names would not fit in the bar; the scores list them.
      if (ending.winners.length > 1)
        return { text: _("The win is shared!"), pictures: ["common/icon-trophy"] };
      const pictures = ["common/icon-trophy", seats[ending.winners[0]].picture];
      const alone =
        held.length === 1 && seats.length > 1 && String(ending.winners) === String(held);
      return { text: alone ? _("You win!") : verdict(ending, seats), pictures };
    }
    if (drawn) return this.#drawn.prompt(seats[drawn.seat]);
    if (curtain === undefined) return undefined;
    const { name, picture } = seats[curtain];
    return { text: _("Pass to {name}.", { name }), pictures: ["common/icon-pass", picture] };
  }

  #cover() {
    const { room, state } = this.director;
    const seats = this.#stage.scene?.seats;
    if (!room) return;
    if (room.practice) loadPrizeStyles();
    const controls = { room, command: this.#command, tv: this.#tv };
    if (room.status === "ended") {
      showEnded(controls);
    } else if (room.paused) {
      showPause(controls);
    } else if (state?.lesson?.finished) {
      showGraduation(controls);
    } else if (state?.ending && seats && !state.lesson && !this.#peeking) {
      showResult(controls, state.ending, seats);
    } else if (state?.drawn && seats) {
      this.#drawn.show(seats[state.drawn.seat]);
    } else if (state?.curtain !== undefined && seats) {
      showCurtain(seats[state.curtain], () => this.#command("lift", { seat: state.curtain }));
    } else {
      hideCover();
    }
  }

  #peek() {
    this.#peeking = !this.#peeking;
    this.#cover();
  }

  /**
   * @param {number} seat
   * @param {string} move
   * @param {import("../common/types.js").Snatch} [snatch]
   */
  async #play(seat, move, snatch) {
    const decision = this.#stage.scene?.step;
    if (this.#sending.has(seat)) return;
    this.#sending.add(seat);
    this.#markBusy();
    const thought = this.director.room?.practice && performance.now() - this.#askedAt;
    const timing = { reaction_ms: snatch?.reactionMs ?? thought, height: snatch?.height };
    const done = await this.#command("move", { seat, decision, move, ...timing });
    this.#sending.delete(seat);
    this.#markBusy();
    if (!done && !this.director.busy) this.#stage.redraw();
  }

  /**
   * Sends a command about the decision that this screen shows.
   * @param {string} type
   */
  async #decide(type) {
    const { scene } = this.#stage;
    if (!scene || this.director.busy) return null;
    const seat = Number(Object.keys(scene.moves)[0] ?? scene.viewer);
    const answer = await this.#command(type, { seat, decision: scene.step });
    // What comes late is for a move that has been made, or a hand that has been covered.
    const moved = this.director.busy || this.#sending.has(seat);
    return answer && !moved && this.#stillShows(scene) ? { seat, answer } : null;
  }

  /**
   * Whether the same player still has the same decision before her.
   * @param {Scene} scene
   */
  #stillShows({ step, viewer }) {
    const now = this.#stage.scene;
    return now?.step === step && now.viewer === viewer && !byId("holder").inert;
  }

  async #showHint() {
    const hint = await this.#decide("hint");
    if (!hint) return;
    this.#stage.redraw({ pointAt: { seat: hint.seat, move: hint.answer.move } });
    const { title, text, picture } = hint.answer;
    tell({ title, text, picture, secret: true });
  }

  /**
   * @param {number} seat
   * @param {string} move
   * @param {string} [card]
   */
  async #whyNot(seat, move, card) {
    const { scene } = this.#stage;
    const answer = scene?.held.includes(seat)
      ? await this.#command("why-not", { seat, move })
      : null;
    // The device may have changed hands meanwhile.
    if (!scene || !this.#stillShows(scene)) return;
    const otherwise = scene.pointAt ? _("Not yet. Tap where the hand points.") : "";
    const whyNot = answer?.refusal ?? otherwise;
    const secret = Boolean(answer?.refusal && answer.private);
    if (card) explain(card, { whyNot });
    else if (whyNot) tell({ text: whyNot, picture: "common/icon-wait", secret });
  }
}
