/** What the app tells a puzzle's page. See docs/puzzles.md. */

/** @typedef {import("../common/types.js").Json} Json */

/**
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {string} id
 * @property {number} players
 * @property {Json} options
 * @property {string | null} player  Null for a guest.
 * @property {string} name
 * @property {string} face
 * @property {boolean} taught  The hand points at every move, unasked.
 * @property {string} task
 * @property {string} deadEnd
 * @property {string} goal  The keys of two pictures for the celebration.
 * @property {string} prize
 */

/**
 * @typedef {object} Standing
 * @property {Json} view
 * @property {string[]} legal
 * @property {import("../ui/protocol.js").Told[]} events
 * @property {boolean} solved
 * @property {string | null} next
 */

/** @typedef {{moves: string[], hints: number}} Attempt */

export {};
