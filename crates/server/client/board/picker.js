// Picking a move by its two ends. Every view of a game shares one picker.

/** @import { Legal } from '../types.js' */

export class Picker {
  /** @type {Legal[]} */
  moves = [];
  /** @type {string | null} */
  selected = null;

  /**
   * @param {() => void} onChange
   * @param {(moves: Legal[], dragged: boolean) => void} onPicked Hears of all moves with the picked ends.
   */
  constructor(onChange, onPicked) {
    this.onChange = onChange;
    this.onPicked = onPicked;
  }

  /** @param {Legal[]} moves */
  offer(moves) {
    this.moves = moves;
    if (!this.sources.has(this.selected)) this.selected = null;
  }

  /** @returns {Set<string | null>} */
  get sources() {
    return new Set(this.moves.flatMap((move) => startOf(move) ?? []));
  }

  /** With nothing selected, these are the squares where a piece may be put from off the board. */
  get targets() {
    return new Set(this.#reachable.map((move) => move.to));
  }

  get #reachable() {
    return this.moves.filter((move) => move.to && startOf(move) === this.selected);
  }

  /** The first of `names` on which a click does something. @param {string[]} names */
  choose(names) {
    const { sources, targets } = this;
    return names.find((name) => targets.has(name) || sources.has(name)) ?? null;
  }

  /** @param {string | null} name */
  select(name) {
    if (name === this.selected) return;
    this.selected = name;
    this.onChange();
  }

  /** Ends a move on `name`, and says whether there is such a move. @param {string | null} name */
  finish(name, dragged = false) {
    const moves = this.#reachable.filter((move) => move.to === name);
    if (moves.length) this.onPicked(moves, dragged);
    return moves.length > 0;
  }

  /** @param {string | null} name */
  click(name) {
    if (this.finish(name)) return;
    this.select(name !== this.selected && this.sources.has(name) ? name : null);
  }
}

/** A move that begins and ends on one square puts a piece there, unless it inverts a board. @param {Legal} move */
function startOf({ from, to, choice }) {
  return from === to && choice !== 'invert' ? null : from;
}
