// The studies that this browser keeps.

/** @import { Card } from '../types.js' */
import { confirm } from '../dialog.js';
import { h, once, patch } from '../dom.js';
import { iconButton } from '../icons.js';
import { deleteStudy, keptStudies, studyTitle } from '../study/library.js';
import { ago } from '../words.js';

/** @param {Card[]} cards */
export function studyList(cards) {
  const section = h('section', { class: 'studies' });
  const row = (/** @type {ReturnType<typeof keptStudies>[0]} */ study) => {
    const title = studyTitle(study, cards);
    const remove = async () => {
      if (await confirm(`Delete ${title}?`, 'Delete', 'It is kept only in this browser.'))
        deleteStudy(study.id);
      render();
    };
    const link = h(
      'a',
      { href: `#/study/${study.id}` },
      h('strong', {}, title),
      h('span', { class: 'aside' }, ago(Date.now() - study.time)),
    );
    return h(
      'li',
      { 'data-key': study.id },
      link,
      iconButton('delete', `Delete ${title}`, once(remove)),
    );
  };
  const render = () => {
    const studies = keptStudies();
    patch(
      section,
      studies.length > 0 && [
        h('div', { class: 'lobby-top' }, h('h2', {}, 'Your studies')),
        h('ul', {}, studies.map(row)),
      ],
    );
  };
  render();
  return section;
}
