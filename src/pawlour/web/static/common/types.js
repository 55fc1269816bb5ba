/** The contract between the frame (the table page) and one game's table. See docs/web.md. */

/**
 * A view or an event, as the game's rules made it. Each table narrows these with its own typedefs.
 * @typedef {Record<string, any>} Json
 */

/** @typedef {{text: string, picture: string, count: number}} Perk */

/**
 * @typedef {object} Aids
 * @property {number} headStartMs  Snatch!: taken off this seat's reaction time; 0 for none.
 * @property {string[]} on  The names of the game's own aids that this seat has.
 * @property {{icon: string, title: string}[]} marks  How each of those is shown.
 * @property {Perk[]} perks  What the seat's help gives.
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} picture  Its avatar, such as "common/avatar-3".
 * @property {string | null} bot  The level of the bot that plays it now, perhaps standing in.
 * @property {"good" | "poor" | "lost"} link
 * @property {Aids} aids
 */

/**
 * A running clock. Times are on this page's `performance.now()`.
 * @typedef {object} Clock
 * @property {"study" | "race"} kind
 * @property {number} startsAt
 * @property {number} endsAt
 */

/**
 * One seat's tap in a race, as in the protocol's `race` message.
 * @typedef {object} RaceTime
 * @property {number} seat
 * @property {string} move
 * @property {number} ms  The reaction time, before the head start.
 * @property {number} head_start_ms
 * @property {boolean} played  False if it came too late.
 * @property {"height" | "chance" | null} tie  What ordered it among simultaneous taps.
 * @property {boolean} poor_link
 */

/**
 * All that a table draws.
 * @typedef {object} Scene
 * @property {number} step  The decision now open. A choice half made, or a race, lasts while it stays.
 * @property {Json} options  Every option of the game, defaults included.
 * @property {Seat[]} seats
 * @property {"own" | "shared" | "public" | "replay"} screen  "public" is a TV or a spectator.
 * @property {number[]} held  The seats played on this screen; none if "public". A replay has
 *   one only while it points at a better move.
 * @property {number | null} viewer  The seat whose view `view` is, to sit at the bottom. It is null
 *   for a spectator's view, which a shared screen also shows between turns and under the curtain.
 * @property {Json} view
 * @property {Record<number, Json>} open  The views of all seats whose hands lie open on this
 *   screen: every seat in a replay, the held seats with open hands, else none.
 * @property {"turn" | "reply" | "study" | "race" | "over"} kind
 * @property {number[]} actors  The seats that the game waits for.
 * @property {Record<number, string[]>} moves  Legal moves of each held seat that may move now. Only
 *   a race lists more than one seat; where hands are secret, that one seat is `viewer`.
 * @property {{seat: number, move: string} | null} pointAt  A move to point at (tutorial or hint).
 * @property {Json} [memory]  If the viewer has the memory aid: what the public events prove.
 * @property {Json[]} history  The events so far that this screen may know, oldest first.
 * @property {Clock | null} clock  Null while the game is paused.
 * @property {RaceTime[]} race  The latest race's taps so far, quickest first, until the next starts.
 * @property {boolean} paused
 */

/**
 * @typedef {object} Snatch
 * @property {number} reactionMs  From the frame that showed the card (see `painted`) to the touch.
 * @property {number} [height]  Of the touch on the totem: 0 at its foot, 1 at its top.
 */

/**
 * @typedef {object} Prompt
 * @property {string[]} pictures  One to three, which say it all to a child who cannot read.
 * @property {string} [text]  Defaults to the game's own prompt, from the server.
 * @property {boolean} [secret]  It names a hidden card, so a shared screen does not speak it.
 */

/**
 * What the frame does for a table.
 * @typedef {object} Frame
 * @property {(seat: number, move: string, snatch?: Snatch) => Promise<void> | void} play  Sends a
 *   move, and resolves when the server answers. Until then, any more from that seat are dropped.
 * @property {(prompt: Prompt) => void} prompt  Shows and speaks what to do. Call it from `render`,
 *   and as a choice goes on ("Now tap a player"). The same prompt twice is spoken once.
 * @property {(seat: number, move: string, card?: string) => void} whyNot  Asks the rules why this
 *   move is not legal, and shows and speaks the answer, with the card's explanation if one is named.
 */

/**
 * What `mount(box, frame)` in games/GAME/table.js returns.
 * @typedef {object} Table
 * @property {(scene: Scene) => void} render  Draws the scene at once, whatever was there before,
 *   leaving no card of an earlier scene in the page. Called again when the box changes size.
 * @property {(event: Json, next: Scene) => Promise<void> | void} animate  Shows one event on the
 *   table as last drawn. The frame awaits each in turn, then calls `render(next)`. After a reload or
 *   a jump, only `render` is called. In an interlude (the events before a new card is revealed),
 *   `next` has the old view and no moves, and no `render` follows. The events that start a race are
 *   not animated: its scene is rendered at once.
 * @property {(event: Json, next: Scene) => string[]} [illustrate]  Pictures for the bar while an event
 *   is told, after the face of its `seat`. All at the screen see them.
 * @property {(times: RaceTime[], scene: Scene) => void} [showTimes]  Called as a race's times arrive:
 *   before the events that they caused, and again after a slower tap.
 */

export {};
