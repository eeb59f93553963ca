// What is going on, and what the player can do about it.

/** @import { Card } from '../types.js' */
/** @import { Child } from '../dom.js' */
/** @import { Play } from './play.js' */
/** @import { Session } from './session.js' */
import { pieceIcon } from '../board/piece.js';
import { button, capital, fill, h } from '../dom.js';
import { nameField, showSetup } from '../lobby/setup.js';
import { copyField, gameLink } from './share.js';
import { tableActions } from './table.js';

/** @param {Play} play @param {Card} card */
export function status(play, card) {
  const { session } = play;
  const headline = h('div', { class: 'headline' });
  const details = h('div', { class: 'details' });
  const die = h('div', { class: 'die-place' });
  const spoken = h('div', { class: 'unseen', 'aria-live': 'polite' });
  const name = nameField();
  let [rolled, shown] = ['', ''];
  session.watch(() => {
    const { frame, view, ply, past } = session;
    headline.textContent = summary(play);
    headline.classList.toggle('urgent', session.isMyTurn && !past);
    const last = view.history[ply - 1];
    const said = `${last ? `${session.nameOf(last.seat)}: ${last.text}. ` : ''}${headline.textContent}`;
    if (spoken.textContent !== said) spoken.textContent = said;

    if (rolled !== `${ply} ${frame.roll}`) fill(die, dieFace(session));
    rolled = `${ply} ${frame.roll}`;
    const state = JSON.stringify([view.version, ply, session.mySeats, session.hint, play.king]);
    if (state === shown) return;
    shown = state;
    const wasTyping = name.contains(document.activeElement);
    fill(details, ...rollNotes(session), ...actions(play, card, name));
    if (wasTyping) name.querySelector('input')?.focus();
  });
  return h(
    'section',
    { class: 'status' },
    die,
    h('div', { class: 'words' }, headline, details),
    spoken,
  );
}

/** @param {Play} play */
function summary({ session, isPlacing, king }) {
  const { view, mySeats, past } = session;
  const { turn, scene } = view.frame;
  if (!session.connected) return 'Reconnecting…';
  if (past) return 'An earlier position';
  if (view.outcome) return session.outcomeText;
  if (isPlacing) return `Click a space for your ${king ? 'pawn' : 'king'}`;
  if (view.seats.some((seat) => seat.kind === 'open'))
    return mySeats.length ? 'Waiting for an opponent' : 'Take a seat';
  if (turn === null) return 'Waiting for players';
  const isCheck = scene.panels.some(({ squares }) =>
    squares.some((it) => it.marks.includes('CHECK')),
  );
  const check = isCheck ? 'Check! ' : '';
  if (session.isMyTurn)
    return check + (mySeats.length > 1 ? `${scene.players[turn]} to move` : 'Your turn');
  if (view.seats[turn].kind === 'engine' && view.legal.length)
    return `${check}The engine is thinking…`;
  return `${check}${session.nameOf(turn)} to move`;
}

/** @param {Session} session */
function dieFace({ frame: { scene, turn, roll } }) {
  if (!roll || turn === null) return null;
  return h(
    'div',
    { class: 'die', role: 'img', 'aria-label': `Rolled: ${roll}` },
    pieceIcon(scene, turn, roll),
  );
}

/** Which pieces the roll lets move, and why. @param {Session} session @returns {Child[]} */
function rollNotes({ frame: { roll }, view: { legal }, past }) {
  if (!roll) return [];
  if (past) return [h('p', {}, `The roll was ${roll}.`)];
  const own = new Set(legal.flatMap((move) => (move.remark ? [] : (move.from ?? []))));
  const reasons = new Set(legal.flatMap((move) => move.remark ?? []));
  const first = own.size
    ? `The roll is ${roll}: ${[...own].sort().join(', ')} may move`
    : `No ${roll} can move itself`;
  const items = [...reasons].map((reason) => h('li', { class: 'sent' }, capital(reason)));
  return [h('ul', { class: 'reasons' }, h('li', { class: 'rolled' }, first), ...items)];
}

/** @param {Play} play @param {Card} card @param {HTMLElement} name @returns {Child[]} */
function actions(play, card, name) {
  const { session } = play;
  const { view, hint } = session;
  const hinted = hint && h('p', { class: 'hinted' }, 'Hint: ', h('b', {}, hint.text));
  if (session.past) return [hinted, button('Back to the game', () => session.goTo(Infinity))];
  if (view.outcome) return [button('New game', () => showSetup(card), 'primary')];
  const passes = session.moves.filter((move) => !move.to);
  return [
    hinted,
    ...(view.table ? tableActions(play, name) : seating(session, name)),
    ...takeback(session),
    ...passes.map(({ move }) => button('Pass', () => session.actNow('move', { move }), 'primary')),
    ...(view.frame.scene.layout === 'flat' ? view.frame.scene.notes : []).map((note) =>
      h('p', {}, note),
    ),
  ];
}

/** @param {Session} session @param {HTMLElement} name @returns {Child[]} */
function seating(session, name) {
  const { seats, frame, id } = session.view;
  const open = [...seats.keys()].filter((seat) => seats[seat].kind === 'open');
  if (!open.length) return [!session.mySeats.length && h('p', {}, 'You are watching.')];
  if (session.mySeats.length) return [copyField('Send this link to a friend', gameLink(id))];
  const sit = (/** @type {number} */ seat) => () =>
    session.sit(name.querySelector('input')?.value ?? '', seat);
  return [
    name,
    ...open.map((seat) => button(`Play as ${frame.scene.players[seat]}`, sit(seat), 'primary')),
  ];
}

/** @param {Session} session @returns {Child[]} */
function takeback(session) {
  const { view, mySeats } = session;
  if (!view.takeback.length || !mySeats.length) return [];
  const decline = () => session.act('decline');
  if (mySeats.some((seat) => view.takeback.includes(seat))) {
    return [h('p', {}, 'You asked to take a move back.'), button('Withdraw', decline)];
  }
  return [
    h('p', {}, h('bdi', {}, session.nameOf(view.takeback[0])), ' asks to take a move back.'),
    button('Allow', () => session.actNow('undo'), 'primary'),
    button('Decline', decline),
  ];
}
