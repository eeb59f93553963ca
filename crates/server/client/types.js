// The shapes of what the server sends. docs/server.md describes them.

/**
 * @typedef {{ owner: number, letter: string, name: string, count: number }} Figure
 *
 * @typedef {object} Square
 * @property {string} name
 * @property {number} file
 * @property {number} rank
 * @property {[number, number, number, number] | null} bounds
 * @property {boolean} dark
 * @property {Figure | null} figure
 * @property {string} marks Names joined by `|`, such as `LAST_MOVE | CHECK`.
 *
 * @typedef {object} Panel
 * @property {string} name
 * @property {'board' | 'movable' | 'pin' | 'hub' | 'spoke' | 'hand'} kind
 * @property {number | null} owner
 * @property {number} height
 * @property {boolean} hanging
 * @property {[number, string][]} files
 * @property {[number, string][]} ranks
 * @property {Square[]} squares
 * @property {string} marks
 *
 * @typedef {object} Scene
 * @property {'flat' | 'stack' | 'wheel'} layout
 * @property {string[]} players
 * @property {Panel[]} panels
 * @property {string[]} notes
 *
 * @typedef {{ from: string | null, to: string | null, choice: string | null }} Gesture
 * @typedef {Gesture & { move: string, remark?: string }} Legal
 * @typedef {{ scene: Scene, position: string, turn: number | null, roll: string | null }} Frame
 * @typedef {{ seat: number, text: string, number: number | null }} Step
 * @typedef {{ kind: 'open' | 'person' | 'engine', name: string }} Seat
 * @typedef {{ turn_list: number[], placed: boolean[], deadline: number | null }} Table
 *
 * @typedef {object} View
 * @property {string} id
 * @property {number} version
 * @property {string} variant
 * @property {Seat[]} seats
 * @property {Step[]} history
 * @property {Frame} frame
 * @property {Legal[]} legal
 * @property {{ winner: number | null, reason: string, text: string } | null} outcome
 * @property {boolean} assisted
 * @property {number[]} takeback
 * @property {Table | null} table
 *
 * @typedef {object} Analysis
 * @property {number} turn
 * @property {number} chance
 * @property {number | null} cp
 * @property {number | null} mate
 * @property {(Legal & { text: string }) | null} best
 *
 * @typedef {{ title: string, credit: string, summary: string }} About
 * @typedef {About & { id: string, scene: Scene, seats: number, table: boolean }} Card
 * @typedef {About & { sections: { heading: string, text: string, diagram: Scene | null }[] }} Guide
 *
 * @typedef {object} Request
 * @property {'GET' | 'POST'} method
 * @property {string} target The path after `api/`, with any query.
 * @property {string} [token]
 * @property {string} [key] The same each time that this request is sent.
 * @property {string | Blob} [body]
 * @property {AbortSignal} signal
 *
 * @typedef {{ status: number, text: string }} Reply
 * @typedef {{ id: string, token: string, seats: number[] }} Seated
 */

export {};
