// Links, the position and the record.

/** @import { Card } from '../types.js' */
/** @import { Session } from './session.js' */
import { button, fill, h, toast } from '../dom.js';
import { showSetup } from '../lobby/setup.js';

/** @param {string} id */
export const gameLink = (id) => new URL(`#/game/${id}`, location.href).href;

/** @param {string} label @param {string} value */
export function copyField(label, value) {
  const input = h('input', { readonly: true, value, 'aria-label': label });
  input.addEventListener('focus', () => input.select());
  const copy = async () => {
    input.select();
    // Pages on plain HTTP have no clipboard object.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else document.execCommand('copy');
    toast('Copied');
  };
  return h(
    'div',
    { class: 'field' },
    label,
    h('div', { class: 'row' }, input, button('Copy', copy)),
  );
}

/** @param {Session} session @param {Card} card */
export function shareTab(session, card) {
  const element = h('div', { class: 'share' });
  session.watch(() => {
    const { view, frame, held } = session;
    const link = gameLink(view.id);
    const file = {
      class: 'button',
      href: `api/${session.path}/pgn`,
      download: `oddboard-${view.id}.pgn`,
    };
    const playOn = () =>
      showSetup(card, {
        position: frame.position,
        players: card.table ? frame.scene.players.length : card.seats,
      });
    fill(
      element,
      copyField('Link to join or watch', link),
      held &&
        copyField('Private link to your seat, for your other devices', `${link}/${held.token}`),
      copyField('Position', frame.position),
      h(
        'div',
        { class: 'row' },
        !view.table && h('a', file, 'Download PGN'),
        button('Play from here', playOn),
      ),
    );
  });
  return element;
}
