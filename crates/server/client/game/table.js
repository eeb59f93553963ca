// The actions of a hosted Wheel.

/** @import { Child } from '../dom.js' */
/** @import { Play } from './play.js' */
/** @import { Session } from './session.js' */
import { button, capital, h } from '../dom.js';
import { LEVELS } from '../lobby/setup.js';
import { now } from '../transport.js';
import { copyField, gameLink } from './share.js';

/** @param {Play} play @param {HTMLElement} name @returns {Child[]} */
export function tableActions(play, name) {
  const { session } = play;
  const {
    view,
    mySeats: [seat],
  } = session;
  const timer = countdown(session);
  if (seat === undefined) {
    const sit = () => session.sit(name.querySelector('input')?.value ?? '');
    return [timer, name, button('Create my board', sit, 'primary')];
  }
  const startAgain = () => {
    play.king = null;
    session.changed();
  };
  const mayJoin = !play.isPlacing && !view.table?.turn_list.includes(seat);
  return [
    timer,
    play.king && button('Put the king elsewhere', startAgain),
    mayJoin && button('Join the turn list', () => session.act('join'), 'primary'),
    view.seats.length < 2 && copyField('Send this link to the others', gameLink(view.id)),
    seat === 0 && engineAdder(session),
  ];
}

/** The time until the first on the list may be removed, and then the button that does it. @param {Session} session */
function countdown(session) {
  const { deadline, turn_list: [first] = [] } = session.view.table ?? {};
  if (!deadline) return null;
  const time = h('span', { class: 'countdown', role: 'timer' });
  const remove = button(
    `Remove ${session.nameOf(first)}`,
    () => session.actNow('remove'),
    'danger',
  );
  const line = h('p', {}, time, ' ', remove);
  const tick = () => {
    const left = Math.min(24 * 3600, Math.ceil(deadline - now() / 1000));
    const digits = [left / 3600, (left / 60) % 60, left % 60].map((n) =>
      String(Math.floor(n)).padStart(2, '0'),
    );
    time.textContent =
      left > 0 ? `${digits.join(':')} left for this turn` : 'The 24 hours are over.';
    remove.hidden = left > 0 || !session.mySeats.length;
    setTimeout(() => line.isConnected && tick(), 1000);
  };
  tick();
  return line;
}

/** @param {Session} session */
function engineAdder(session) {
  const options = LEVELS.map((it) =>
    h('option', { value: it, selected: it === 'hard' }, capital(it)),
  );
  const level = h('select', { 'aria-label': 'Level of the engine' }, ...options);
  const add = button('Add an engine', () => session.act('add-engine', { level: level.value }));
  return h('div', { class: 'row' }, add, level);
}
