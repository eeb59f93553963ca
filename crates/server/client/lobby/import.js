// The dialog that opens a game from PGN.

/** @import { Card } from '../types.js' */
import { post } from '../api.js';
import { button, dialog, h } from '../dom.js';
import { enter } from './setup.js';

/** @param {Card[]} cards */
export function showImport(cards) {
  const text = h('textarea', { rows: 7, spellcheck: 'false' });
  const file = h('input', { type: 'file', accept: '.pgn,.txt' });
  const options = cards.map(({ id, title }) =>
    h('option', { value: id, selected: id === 'chess' }, title),
  );
  const variant = h('select', {}, ...options);
  const number = h('input', { type: 'number', min: 1, value: 1 });
  const problem = h('p', { class: 'problem', role: 'alert' });
  const open = () => {
    const query = new URLSearchParams({ variant: variant.value, number: number.value || '1' });
    // A file goes as it is, since the server reads more encodings than the browser would.
    return enter(post(`import?${query}`, file.files?.[0] ?? new Blob([text.value])), problem);
  };
  text.addEventListener('input', () => (file.value = ''));
  const field = (/** @type {string} */ label, /** @type {Node} */ input) =>
    h('label', { class: 'field' }, label, input);
  dialog(
    'Open a PGN',
    field('Paste a game', text),
    field('Or choose a file', file),
    h(
      'div',
      { class: 'row' },
      field('Rules, if the record names none', variant),
      field('Game number', number),
    ),
    problem,
    h('div', { class: 'choices' }, button('Open', open, 'primary')),
  );
}
