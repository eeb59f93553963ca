// Picking a move by its two ends. Every drawing of a game shares one picker.

/** @import { Legal, Scene } from '../types.js' */
import { squaresOf } from './picture.js';

/**
 * @typedef {object} Listeners
 * @property {() => void} changed
 * @property {(moves: Legal[], dragged: boolean) => void} picked Hears of all moves with the picked ends.
 * @property {(names: string[]) => void} missed Hears of a click that picks nothing up.
 */

export class Picker {
  /** @type {Legal[]} */
  #moves = [];
  /** @type {string | null} */
  #chosen = null;
  /** A piece that has to move, as in the middle of a jump. @type {string | null} */
  #forced = null;
  /** Whether every move brings a piece onto the board, so that its target is enough. */
  #onlyDrops = false;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.listeners = listeners;
  }

  /** @param {Legal[]} moves @param {Scene} scene */
  offer(moves, scene) {
    this.#moves = moves;
    const { sources } = this;
    const hands = scene.panels.filter(({ kind }) => kind === 'hand').flatMap((it) => it.squares);
    this.#onlyDrops = [...sources].every((name) => hands.some((it) => it.name === name));
    const marked = squaresOf(scene).find(
      (it) => it.marks.includes('SELECTED') && sources.has(it.name),
    );
    this.#forced = marked?.name ?? null;
    if (!sources.has(this.#chosen)) this.#chosen = null;
  }

  get selected() {
    return this.#chosen ?? this.#forced;
  }

  /** @returns {Set<string | null>} */
  get sources() {
    return new Set(this.#moves.flatMap((move) => startOf(move) ?? []));
  }

  /** With nothing selected, these are the squares where a piece may be put from off the board. */
  get targets() {
    return new Set(this.#reachable.map((move) => move.to));
  }

  /** The moves that turn the selected board over. No click on the drawing makes one. */
  get inversions() {
    return this.#moves.filter((move) => isInversion(move) && move.from === this.selected);
  }

  get #reachable() {
    const { selected } = this;
    const begins = (/** @type {Legal} */ move) =>
      startOf(move) === selected || (!selected && this.#onlyDrops);
    return this.#moves.filter((move) => move.to && begins(move) && !isInversion(move));
  }

  /** The first of `names` on which a click does something. @param {string[]} names */
  choose(names) {
    const { sources, targets } = this;
    return names.find((name) => targets.has(name) || sources.has(name)) ?? null;
  }

  /** @param {string | null} name */
  select(name) {
    if (name === this.#chosen) return;
    this.#chosen = name;
    this.listeners.changed();
  }

  /** Ends a move on `name`, and says whether there is such a move. @param {string | null} name */
  finish(name, dragged = false) {
    const moves = this.#reachable.filter((move) => move.to === name);
    if (moves.length) this.play(moves, dragged);
    return moves.length > 0;
  }

  /** @param {Legal[]} moves */
  play(moves, dragged = false) {
    this.select(null);
    this.listeners.picked(moves, dragged);
  }

  /** @param {string[]} names */
  miss(names) {
    this.select(null);
    this.listeners.missed(names);
  }

  /** @param {string | null} name */
  click(name) {
    if (!name || this.finish(name)) return;
    if (this.sources.has(name)) this.select(name === this.selected ? null : name);
    else this.miss([name]);
  }
}

/** @param {Legal} move */
const isInversion = ({ from, to, choice }) => from === to && choice === 'invert';

/** A move that begins and ends on one square puts a piece there, unless it inverts a board. @param {Legal} move */
function startOf(move) {
  return move.from === move.to && !isInversion(move) ? null : move.from;
}
