// The engine's lines for the shown position, which keep deepening, and the tables' exact values.

/** @import { Child } from '../dom.js' */
/** @import { Exact, Lines, Studied } from '../types.js' */
/** @import { StudyState } from './state.js' */
import { post } from '../api.js';
import { button, h } from '../dom.js';
import { scoreOf } from '../parts/gauge.js';
import { recall, remember } from '../storage.js';
import { counted, messageOf } from '../words.js';

/** Each search is twice as long as the last, up to the longest. The engine keeps what it has found. */
const FIRST_MS = 125;
const LONGEST_MS = 2000;
const SEARCHES = 25;
const LINE_COUNTS = [1, 2, 3, 4, 5];

export class Engine {
  isOn = recall('study-engine', true);
  count = recall('study-lines', 3);
  /** @type {Lines | null} */
  found = null;
  isThinking = false;
  failure = '';
  #search = new AbortController();
  #subject = '';

  /** @param {StudyState} state @param {() => boolean} isHushed Whether it has to wait, and give nothing away. */
  constructor(state, isHushed) {
    this.state = state;
    this.isHushed = isHushed;
    state.watch(() => this.#follow());
  }

  /** @param {Partial<Pick<Engine, 'isOn' | 'count'>>} settings */
  set(settings) {
    Object.assign(this, settings);
    remember('study-engine', this.isOn);
    remember('study-lines', this.count);
    this.state.changed();
  }

  #follow() {
    const { path, position, turn } = this.state.shown;
    const isWanted = this.isOn && !this.isHushed() && turn !== null;
    const subject = isWanted ? `${path} ${position} ${this.count}` : '';
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#search.abort();
    this.found = null;
    this.failure = '';
    this.isThinking = false;
    if (isWanted) this.deepen();
  }

  async deepen() {
    const { state } = this;
    this.#search = new AbortController();
    const signal = AbortSignal.any([this.#search.signal, state.signal]);
    const asked = { record: state.whole.record, path: state.shown.path, lines: this.count };
    this.isThinking = true;
    this.failure = '';
    try {
      for (let search = 0; search < SEARCHES && !this.#isSolved; search++) {
        const ms = Math.min(LONGEST_MS, FIRST_MS * 2 ** search);
        /** @type {Lines} */
        const found = await post('study/lines', { ...asked, ms }, { signal, slow: true });
        if (found.depth >= (this.found?.depth ?? 0)) this.found = found;
        state.changed();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.failure = messageOf(error);
    }
    this.isThinking = false;
    state.changed();
  }

  get #isSolved() {
    return this.found?.lines.every(({ mate }) => mate !== null) ?? false;
  }
}

/** @param {Engine} engine */
export function enginePanel(engine) {
  const { state } = engine;
  return state.shownIn(h('section', { class: 'analysis' }), () => {
    const isShown = engine.isOn && !engine.isHushed();
    return [
      engineBar(engine),
      isShown && (state.shown.exact ? exactMoves(state, state.shown.exact) : lines(engine)),
    ];
  });
}

/** @param {Engine} engine */
function engineBar(engine) {
  const { isOn, found, state, count } = engine;
  const toggle = {
    type: 'button',
    role: 'switch',
    'aria-checked': String(isOn),
    'aria-keyshortcuts': 'e',
    title: 'Engine (e)',
  };
  const options = LINE_COUNTS.map((it) =>
    h('option', { value: it, selected: it === count }, counted(it, 'line')),
  );
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    engine.set({ count: Number(target.value) });
  const score = found && scoreOf(found, state.shown.seats);
  return h(
    'div',
    { class: 'engine-bar' },
    h('button', {
      class: 'switch',
      ...toggle,
      'aria-label': 'Engine',
      onclick: () => engine.set({ isOn: !isOn }),
    }),
    h('b', { class: 'score' }, score?.text),
    h(
      'span',
      { class: 'aside' },
      score && `for ${state.shown.scene.players[score.seat]} · `,
      progress(engine),
    ),
    isOn && h('select', { 'aria-label': 'Number of lines', onchange }, options),
  );
}

/** @param {Engine} engine @returns {Child} */
function progress(engine) {
  const { isOn, found, isThinking, failure, state } = engine;
  if (!isOn) return 'The engine is off';
  if (engine.isHushed()) return 'The engine is waiting';
  if (state.shown.turn === null) return state.shown.outcome ?? 'Nobody can move';
  const words = failure || (found ? `depth ${found.depth}` : 'Thinking…');
  const deepen = () => {
    engine.deepen();
    state.changed();
  };
  const isDone = isThinking || found?.mate;
  return [words, !isDone && button(failure ? 'Try again' : 'Deeper', deepen, 'small')];
}

/** A click on a move plays the line up to it. Room is kept for lines that have yet to come. @param {Engine} engine */
function lines({ found, state, count }) {
  const { seats, path } = state.shown;
  const rows = (found?.lines ?? []).map((line) => {
    const moves = line.moves.map(({ text, label }, index) => {
      const onclick = () =>
        state.edit({ moves: line.moves.slice(0, index + 1).map(({ move }) => move) }, path);
      const isNumbered = index === 0 || !label.endsWith('...');
      return h(
        'button',
        { type: 'button', tabindex: index ? -1 : 0, onclick },
        isNumbered && `${label} `,
        text,
      );
    });
    return h('li', {}, h('b', {}, scoreOf(line, seats).text), moves);
  });
  return h('ol', { class: 'lines', style: `--count: ${Math.max(count, rows.length)}` }, rows);
}

/** @param {Exact} exact */
function exactText({ result, plies = 0 }) {
  return result === 'draw'
    ? 'draws'
    : `${result === 'win' ? 'wins' : 'loses'} in ${Math.ceil(plies / 2)}`;
}

/** @param {StudyState} state @param {NonNullable<Studied['exact']>} exact */
function exactMoves(state, exact) {
  const { scene, turn, path } = state.shown;
  if (turn === null) return null;
  const moves = exact.moves.map((it) =>
    button(
      [h('b', {}, it.text), ` ${exactText(it)}`],
      () => state.edit({ moves: [it.move] }, path),
      `small ${it.result}`,
    ),
  );
  const verdict = h('p', {}, `The tables say that ${scene.players[turn]} ${exactText(exact)}.`);
  return h('div', { class: 'exact' }, verdict, h('div', { class: 'buttons' }, moves));
}
