// The engine's verdict on each move of the main line, and another try at a bad one.

/** @import { Judged, Legal } from '../types.js' */
/** @import { StudyState } from './state.js' */
import { post } from '../api.js';
import { messageOf } from '../words.js';

export const LAPSE_SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export class Review {
  /** By ply, as far as it has got. A move that was left to chance has none. @type {(Judged | null)[]} */
  judged = [];
  isRunning = false;
  failure = '';
  /** The move that is tried again, and the last try. @type {{ ply: number, tried?: Judged, isSolved?: boolean } | null} */
  exercise = null;

  /** @param {StudyState} state */
  constructor(state) {
    this.state = state;
    state.watch(() => this.#follow());
  }

  get moves() {
    return this.state.whole.tree.moves;
  }

  get isAsking() {
    return this.exercise !== null && !this.exercise.isSolved;
  }

  /** An edit of the main line ends the verdicts from there on, and leaving the position ends a try. */
  #follow() {
    const changed = this.judged.findIndex(
      (it, ply) => it && it.played.text !== this.moves[ply]?.text,
    );
    if (changed >= 0) this.judged.length = changed;
    const { exercise, state } = this;
    const isThere =
      state.wanted === String(exercise?.ply) ||
      (exercise?.isSolved && state.place.parent === String(exercise.ply));
    if (!isThere || (exercise && !this.judged[exercise.ply])) this.exercise = null;
  }

  async run() {
    if (this.isRunning) return;
    this.isRunning = true;
    this.failure = '';
    try {
      while (this.judged.length < this.moves.length) {
        this.state.changed();
        const ply = this.judged.length;
        const judged = await this.#judge(ply);
        if (ply === this.judged.length) this.judged.push(judged);
      }
    } catch (error) {
      this.failure = messageOf(error);
    }
    this.isRunning = false;
    this.state.changed();
  }

  /** @param {number} ply @param {string} [instead] @returns {Promise<Judged | null>} */
  #judge(ply, instead) {
    const { whole, signal } = this.state;
    return post('study/judgement', { record: whole.record, ply, instead }, { signal, slow: true });
  }

  /** @param {number} ply */
  tryAgain(ply) {
    this.exercise = { ply };
    return this.state.goTo(String(ply));
  }

  /** A good try becomes a variation. @param {Legal} move */
  async attempt({ move }) {
    const { exercise, state } = this;
    if (!exercise) return;
    const tried = await this.#judge(exercise.ply, move);
    if (!tried || exercise !== this.exercise) return;
    exercise.tried = tried;
    exercise.isSolved = !tried.lapse && move !== this.judged[exercise.ply]?.played.move;
    if (exercise.isSolved) await state.edit({ moves: [move] }, String(exercise.ply));
    state.changed();
  }

  /** Plays the better move as a variation. @param {number} ply */
  showBetter(ply) {
    this.exercise = null;
    return this.state.edit({ moves: [this.judged[ply]?.best.move] }, String(ply));
  }
}
