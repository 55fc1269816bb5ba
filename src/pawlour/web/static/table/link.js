/** The socket to a room. It notices a lost link, connects again and resends what had no answer. */

import { openSocket } from "../common/host.js";
import { knock } from "../common/network.js";

/** @typedef {import("../common/types.js").Json} Json */

const TICK_MS = 500;
const QUIET_MS = 2000;
const PONG_MS = 3000;
// After a sleep the socket is more likely dead than slow, and a new one costs little.
const WAKING_PONG_MS = 700;
const CONNECT_MS = 10_000;
// Of several servers, the one that has just gone silent may be given the next socket too.
const RECONNECT_MS = 1500;
/** An error after which the server hangs up so soon is why the link is down, and is shown once. */
const HANG_UP_MS = 200;
/** So many sockets in a row that bring nothing, from a server that answers, are being blocked. */
const BLOCKED_AFTER = 3;
const BLOCKED_RETRY_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(message: import("../ui/protocol.js").News) => void} onNews
 * @property {(up: boolean, why?: string) => void} onLink  The server may have said why it is down.
 * @property {() => void} onBlocked  Pages get through, but sockets do not. It keeps trying.
 * @property {(message: string) => void} onTrouble  An error that no command caused.
 * @property {(message: string) => void} onClosed  For good.
 */

export class Link {
  /** @type {import("../common/host.js").Socket | null} */
  #socket = null;
  /** @type {Map<string, {command: Json, resolve: (answer: Json) => void}>} */
  #unanswered = new Map();
  // crypto.randomUUID needs HTTPS.
  #prefix = Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
  #sent = 0;
  // Times are not from the calendar's clock, which may be put forward or back at any moment.
  #heardAt = 0;
  #tickedAt = performance.now();
  /** When to give the socket up unless it has spoken. */
  #deadline = Infinity;
  #up = false;
  #ended = false;
  #resting = false;
  #mutes = 0;
  /** @type {string | undefined} */
  #lastWords;
  #nextKnockAt = 0;
  #path;
  #listener;

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#connect();
    setInterval(() => this.#tick(), TICK_MS);
    const check = () => document.hidden || this.#check(WAKING_PONG_MS);
    document.addEventListener("visibilitychange", check);
    for (const type of ["online", "offline"]) addEventListener(type, check);
  }

  /**
   * Resolves to the command's `ok` or `error`, however many connections that takes.
   * @param {Json} keys
   * @returns {Promise<Json>}
   */
  command(keys) {
    const command = { ...keys, id: `${this.#prefix}-${this.#sent++}` };
    return new Promise((resolve) => {
      this.#unanswered.set(command.id, { command, resolve });
      this.signal(command);
    });
  }

  /** @param {Json} message  Dropped if the link is down. */
  signal(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * Leaves the table for a while, so that a game with no other screen waits.
   * @param {Promise<unknown>} until
   */
  async rest(until) {
    this.#resting = true;
    this.#drop();
    await until;
    this.#resting = false;
    this.#connect();
  }

  #connect() {
    if (this.#socket || this.#ended || this.#resting) return;
    const socket = openSocket(this.#path);
    this.#socket = socket;
    const patience = this.#heardAt ? RECONNECT_MS * 2 ** this.#mutes : CONNECT_MS;
    this.#deadline = performance.now() + Math.min(patience, CONNECT_MS);
    socket.onopen = () => {
      for (const { command } of this.#unanswered.values()) this.signal(command);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
  }

  #drop() {
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    if (!this.#up) this.#mutes++;
    this.#socket = null;
    this.#up = false;
    if (!this.#ended && !this.#resting && this.#mutes <= BLOCKED_AFTER)
      this.#listener.onLink(false, this.#lastWords);
  }

  /** @param {any} message */
  #receive(message) {
    this.#heardAt = performance.now();
    this.#deadline = Infinity;
    if (!this.#up) this.#listener.onLink(true);
    this.#up = true;
    this.#mutes = this.#nextKnockAt = 0;
    this.#lastWords = undefined;
    if (message.type === "probe") {
      this.signal({ type: "echo", n: message.n });
    } else if (message.type === "closed") {
      this.#ended = true;
      this.#listener.onClosed(message.message);
    } else if (message.type === "error" && message.id === null) {
      this.#lastWords = message.message;
      setTimeout(() => this.#up && this.#listener.onTrouble(message.message), HANG_UP_MS);
    } else if (message.type === "ok" || message.type === "error") {
      this.#unanswered.get(message.id)?.resolve(message);
      this.#unanswered.delete(message.id);
    } else if (message.type !== "pong") {
      this.#listener.onNews(message);
    }
  }

  #tick() {
    const now = performance.now();
    const slept = now - this.#tickedAt > 4 * TICK_MS;
    this.#tickedAt = now;
    if (this.#ended || this.#resting) return;
    if (!this.#socket) {
      this.#knock();
    } else if (slept) {
      // Its answer may be waiting unread, so an overdue socket is asked once more.
      this.#deadline = Infinity;
      this.#check(this.#up && !document.hidden ? WAKING_PONG_MS : PONG_MS);
    } else if (now > this.#deadline) {
      this.#drop();
      this.#knock();
    } else if (now - this.#heardAt > QUIET_MS && this.#deadline === Infinity) {
      this.#check(PONG_MS);
    }
  }

  /** @param {number} patienceMs */
  #check(patienceMs) {
    this.signal({ type: "ping" });
    this.#deadline = Math.min(this.#deadline, performance.now() + patienceMs);
  }

  /** Browsers delay a socket more after each failed one, so plain requests find the server first. */
  async #knock() {
    if (performance.now() < this.#nextKnockAt) return;
    const answered = await knock();
    if (this.#socket || this.#ended || this.#resting) return;
    if (!answered) {
      this.#mutes = this.#nextKnockAt = 0;
      this.#listener.onLink(false, this.#lastWords);
      return;
    }
    if (this.#mutes >= BLOCKED_AFTER) {
      this.#nextKnockAt = performance.now() + BLOCKED_RETRY_MS;
      this.#listener.onBlocked();
    }
    this.#connect();
  }
}
