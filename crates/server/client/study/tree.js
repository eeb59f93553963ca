// The moves of a record, with their variations, comments and marks.

/** @import { One } from '../dom.js' */
/** @import { Branch, Lapse, Twig } from '../types.js' */
/** @import { Review } from './review.js' */
/** @import { StudyState } from './state.js' */
import { h, patch } from '../dom.js';
import { revealCurrent } from '../parts/screen.js';
import { withWords, wordsOf } from './comment.js';
import { LAPSE_SIGNS } from './review.js';

/** The marks that can be given, by their numbers in PGN. A move has at most one of each row. */
const MARKS = [
  [
    [1, '!', 'Good move'],
    [2, '?', 'Mistake'],
    [3, '!!', 'Brilliant move'],
    [4, '??', 'Blunder'],
    [5, '!?', 'Interesting move'],
    [6, '?!', 'Dubious move'],
  ],
  [
    [10, '=', 'Equal'],
    [13, '∞', 'Unclear'],
    [16, '±', 'White is better'],
    [17, '∓', 'Black is better'],
    [18, '+−', 'White is winning'],
    [19, '−+', 'Black is winning'],
  ],
];

/** @param {StudyState} state @param {Review} review */
export function tree(state, review) {
  const list = h('div', { class: 'tree', tabindex: 0, role: 'group', 'aria-label': 'Moves' });
  /** @type {unknown[]} */
  let drawn = [];
  state.watch(() => {
    const { whole, shown } = state;
    const facts = [whole, review.judged.length, shown.path];
    if (facts.every((fact, index) => fact === drawn[index])) return;
    if (whole !== drawn[0] || facts[1] !== drawn[1]) {
      patch(
        list,
        branch(state, whole.tree, review),
        whole.ending && h('p', { class: 'ending' }, whole.ending),
      );
    }
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    list.querySelector(`[data-key="${shown.path}"]`)?.setAttribute('aria-current', 'step');
    if (shown.path !== drawn[2]) revealCurrent(list);
    drawn = facts;
  });
  new ResizeObserver(() => revealCurrent(list)).observe(list);
  return list;
}

/** @param {StudyState} state @param {Branch} line @param {Review} [review] Only for the main line. @returns {One[]} */
function branch(state, { comment, moves }, review) {
  const parts = moves.flatMap((twig, ply) => {
    const before = moves[ply - 1];
    const isInterrupted = !before || wordsOf(before.comment) || before.variations.length > 0;
    const isNumbered =
      isInterrupted || (!twig.label.endsWith('...') && twig.label !== before.label);
    const variations = twig.variations.map((it) =>
      h('div', { class: 'variation' }, branch(state, it)),
    );
    return [
      move(state, twig, Boolean(isNumbered), review?.judged[ply]?.lapse),
      remark(twig.comment),
      ...variations,
    ];
  });
  return [remark(comment), ...parts];
}

/** @param {string} comment */
const remark = (comment) => wordsOf(comment) && h('span', { class: 'remark' }, wordsOf(comment));

/** @param {StudyState} state @param {Twig} twig @param {boolean} isNumbered @param {Lapse | null} [lapse] */
function move(state, { path, label, text, marks }, isNumbered, lapse) {
  const signs = marks
    .map(([number, sign]) => (number <= 6 ? sign : ` ${sign ?? `$${number}`}`))
    .join('');
  const attributes = {
    type: 'button',
    class: `move ${lapse ?? ''}`,
    tabindex: -1,
    'data-key': path,
  };
  const number = isNumbered && h('span', { class: 'label' }, `${label} `);
  return h(
    'button',
    { ...attributes, onclick: () => state.goTo(path) },
    number,
    text,
    signs || (lapse && LAPSE_SIGNS[lapse]),
  );
}

/** The comment on the shown move, and its marks. @param {StudyState} state */
export function notes(state) {
  return state.shownIn(h('div', { class: 'notes' }), () => {
    const { comment, place, shown } = state;
    const onchange = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) =>
      state.annotate({ comment: withWords(comment, target.value) }, shown.path);
    const placeholder = place.twig
      ? `Comment on ${place.twig.text}`
      : 'Comment before the first move';
    const words = wordsOf(comment);
    const attributes = {
      rows: 1,
      placeholder,
      'aria-label': 'Comment',
      'data-key': `${shown.path} ${words}`,
      onchange,
    };
    return [
      h('textarea', attributes, words),
      h(
        'div',
        { class: 'marks' },
        MARKS.flatMap((row) => markButtons(state, row)),
      ),
    ];
  });
}

/** @param {StudyState} state @param {(string | number)[][]} row */
function markButtons(state, row) {
  const { twig } = state.place;
  const given = twig?.marks.map(([number]) => number) ?? [];
  const others = given.filter((number) => row.every(([it]) => it !== number));
  return row.map(([number, sign, title]) => {
    const isGiven = given.includes(Number(number));
    const onclick = () => state.annotate({ marks: isGiven ? others : [...others, number] });
    const attributes = {
      type: 'button',
      title,
      'aria-label': title,
      'aria-pressed': String(isGiven),
      disabled: !twig,
    };
    return h('button', { ...attributes, onclick }, String(sign));
  });
}
