// The engine's score, in words and as a bar.

/** @import { Scene, Worth } from '../types.js' */
import { playerColour } from '../board/piece.js';
import { h } from '../dom.js';

/** Of two players the first's view is shown; of more, the mover's. @param {Worth} worth @param {number} seats */
export function scoreOf({ turn, chance, cp, mate }, seats) {
  const seat = seats === 2 ? 0 : turn;
  const sign = seat === turn ? 1 : -1;
  const share = seat === turn ? chance : 1 - chance;
  if (mate !== null) return { seat, share, text: `#${sign * mate}` };
  if (cp === null) return { seat, share, text: `${Math.round(share * 100)}%` };
  const pawns = Math.round((sign * cp) / 10) / 10 || 0;
  return {
    seat,
    share,
    text: (pawns > 0 ? '+' : '') + pawns.toFixed(Math.abs(pawns) < 10 ? 1 : 0),
  };
}

/**
 * Without a score for the shown position it is blank, and never an earlier one's.
 * @param {Worth | null} worth
 * @param {{ scene: Scene, viewer: number }} stage
 * @param {number} seats
 */
export function gauge(worth, { scene, viewer }, seats) {
  const style = `gauge-bar ${viewer === 1 && seats === 2 ? 'flipped' : ''}`;
  if (!worth) return h('div', { class: `${style} blank` }, h('div', { class: 'share-of-bar' }));
  const { seat, share, text } = scoreOf(worth, seats);
  const meter = {
    role: 'meter',
    'aria-label': `Evaluation for ${scene.players[seat]}`,
    'aria-valuenow': Math.round(share * 100),
  };
  const paint = `flex-basis: ${share * 100}%; background: ${playerColour(scene, seat)}`;
  return h(
    'div',
    { class: style, ...meter },
    h('div', { class: 'share-of-bar', style: paint }),
    h('span', {}, text),
  );
}
