// The dialog that opens a file of records, or pasted ones.

/** @import { Card, Entry } from '../types.js' */
import { post } from '../api.js';
import { dialog } from '../dialog.js';
import { button, field, fill, h } from '../dom.js';
import { VERBATIM } from '../parts/fields.js';
import { openStudy } from '../study/library.js';
import { messageOf } from '../words.js';
import { enter } from './setup.js';

/** @param {Card[]} cards */
export function showOpen(cards) {
  const text = h('textarea', { rows: 7, ...VERBATIM, oninput: () => (file.value = '') });
  const file = h('input', { type: 'file', accept: '.pgn,.json,.txt' });
  const problem = h('p', { class: 'problem', role: 'alert' });
  const fitting = h('div', { class: 'buttons' });
  const open = async (variant = '') => {
    const chosen = file.files?.[0];
    fill(fitting);
    try {
      // A file goes as it is, since the server reads more encodings than the browser would.
      const query = variant && `?${new URLSearchParams({ variant })}`;
      const { games, fits } = await post(`records${query}`, chosen ?? new Blob([text.value]), {
        slow: true,
      });
      const offered = cards.filter(({ id }) => fits.includes(id));
      fill(
        fitting,
        offered.map(({ id, title }) => button(`Read it as ${title}`, () => open(id))),
      );
      await show(games, chosen?.name ?? '');
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  };
  const choices = h('div', { class: 'choices' }, button('Open', open, 'primary'));
  dialog(
    'Open a record',
    field('Paste PGN', text),
    field('Or choose a file', file),
    problem,
    fitting,
    choices,
  );
}

/** An unfinished game against the engine goes on as it was. All else is studied. @param {(Entry | { error: string })[]} games @param {string} name */
async function show(games, name) {
  const [first] = games;
  if (!first) throw new Error('the text has no game');
  if ('error' in first && games.every((game) => 'error' in game)) throw new Error(first.error);
  const isAgainstEngine =
    'tags' in first && !first.ending && /\d/.test(first.tags.People ?? '') && first.tags.Level;
  if (games.length === 1 && isAgainstEngine) return playOn(first.record);
  openStudy({ name, games, viewer: 0, isDraft: false });
}

/** Takes up the game of a record, with the engine in the seats that it had. @param {string} record */
export const playOn = (record) => enter('import?resume=true', record);
