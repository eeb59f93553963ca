// The shapes of what the server sends. docs/routes.md describes them.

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
 * @property {string[]} colours
 * @property {Panel[]} panels
 * @property {string[]} notes
 *
 * @typedef {{ from: string | null, to: string | null, choice: string | null }} Gesture
 * @typedef {Gesture & { move: string, remark?: string, roll?: string }} Legal
 * @typedef {{ scene: Scene, position: string, turn: number | null, roll: string | null }} Frame
 * @typedef {{ seat: number, text: string, number: number | null, note?: string }} Step
 * @typedef {{ kind: 'open' | 'person' | 'engine', name: string }} Seat
 * @typedef {{ turn_list: number[], placed: boolean[], deadline: number | null }} Table
 * @typedef {{ id: number, proposal: 'draw' | { 'back-to': number }, seats: number[] }} Offer
 * @typedef {{ left_ms: (number | null)[], running: number | null, since: number | null }} Clocks
 * @typedef {'play' | 'redo' | 'reopen' | 'offer_draw' | 'accept' | 'resign' | 'withdraw'} Right
 * @typedef {Record<Right, boolean> & { take_back: number }} Allowed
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
 * @property {boolean} gathering
 * @property {boolean} withdrawn
 * @property {Offer | null} offer
 * @property {(Offer & { verdict: 'agreed' | 'declined' | 'withdrawn' }) | null} answer
 * @property {number[]} rematch
 * @property {Allowed[]} allowed
 * @property {(Gesture & { ply: number })[]} round
 * @property {Clocks | null} clocks
 * @property {Table | null} table
 *
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} variant
 * @property {(string | null)[]} names
 * @property {number} plies
 * @property {number} updated
 * @property {number | null} turn
 * @property {number | null} deadline
 * @property {boolean} gathering
 * @property {boolean} withdrawn
 * @property {number[]} offering
 * @property {number | null} winner
 * @property {string | null} ending
 *
 * @typedef {{ turn: number, chance: number, cp: number | null, mate: number | null }} Worth
 * @typedef {Gesture & { move: string, text: string }} Named
 * @typedef {Worth & { best: Named | null }} Hint
 * @typedef {Worth & { depth: number, lines: (Worth & { moves: (Named & { label: string })[] })[] }} Lines
 * @typedef {'inaccuracy' | 'mistake' | 'blunder'} Lapse
 * @typedef {Worth & { played: Named, best: Named, lapse: Lapse | null }} Judged
 * @typedef {{ result: 'win' | 'draw' | 'loss', plies?: number }} Exact
 *
 * @typedef {{ comment: string, moves: Twig[] }} Branch
 * @typedef {object} Twig One move of a record.
 * @property {string} path
 * @property {number} seat
 * @property {string} label
 * @property {string} text
 * @property {[number, string | null][]} marks
 * @property {string} comment
 * @property {Branch[]} variations
 *
 * @typedef {object} Entry One game of a file.
 * @property {string} record
 * @property {string} variant
 * @property {Record<string, string>} tags
 * @property {number} plies
 * @property {string | null} ending
 *
 * @typedef {object} Studied
 * @property {string} path
 * @property {Scene} scene
 * @property {string} position
 * @property {number} seats
 * @property {number | null} turn
 * @property {string | null} outcome
 * @property {Legal[]} legal
 * @property {(Exact & { moves: (Named & Exact)[] }) | null} exact
 * @property {(Entry & { tree: Branch }) | null} whole
 *
 * @typedef {{ title: string, credit: string, summary: string }} About
 * @typedef {About & { id: string, scene: Scene, seats: number, table: boolean, dice: boolean, file: string | null }} Card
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
