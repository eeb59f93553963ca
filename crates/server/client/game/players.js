// The names above and below the board, or the list of a many-player game.

/** @import { Session } from './session.js' */
import { pieceIcon } from '../board/piece.js';
import { h } from '../dom.js';

/** @param {Session} session @param {number} seat */
export function playerLine(session, seat) {
  const { view, frame, mySeats } = session;
  const { kind, name } = view.seats[seat];
  const { scene } = view.frame;
  const isMine = mySeats.includes(seat) && mySeats.length < view.seats.length;
  const shown = kind === 'open' ? 'Open seat' : name || (isMine ? 'You' : scene.players[seat]);
  const note = [name && isMine && 'you', standing(session, seat)].filter(Boolean).join(' · ');
  return h(
    'div',
    { class: `player ${kind} ${frame.turn === seat ? 'to-move' : ''}` },
    pieceIcon(scene, seat, 'king'),
    h('bdi', { class: 'name' }, shown),
    h('span', { class: 'note' }, note),
  );
}

/** @param {Session} session @param {number} seat */
function standing({ view: { table, outcome, frame } }, seat) {
  if (outcome) return outcome.winner === seat && 'winner';
  if (table && !table.placed[seat]) return 'no pieces yet';
  if (table && !table.turn_list.includes(seat)) return 'not on the turn list';
  if (frame.scene.layout !== 'wheel') return false;
  const figures = frame.scene.panels.flatMap(({ squares }) => squares.map((it) => it.figure));
  return !figures.some((it) => it?.owner === seat && it.name === 'king') && 'no king';
}

/** Every seat; at a table, in the order of the turn list. @param {Session} session */
export function roster(session) {
  const { seats, table } = session.view;
  const order = new Set([...(table?.turn_list ?? []), ...seats.keys()]);
  return [...order].map((seat) => playerLine(session, seat));
}
