// The die, and what it lets move.

/** @import { Child } from '../dom.js' */
/** @import { Legal } from '../types.js' */
/** @import { GameState } from './state.js' */
import { pieceIcon } from '../board/piece.js';
import { h } from '../dom.js';
import { capital, listed } from '../words.js';

/** A style for each square whose piece may move. @param {Legal[]} legal */
export function rolledPieces(legal) {
  return new Map(legal.map((move) => [move.from, move.remark ? 'sent' : 'rolled']));
}

/** @param {GameState} game */
export function die({ frame: { scene, turn, roll }, card, ply }) {
  if (!card.dice || turn === null) return null;
  const attributes = {
    role: 'img',
    'data-key': `${ply} ${roll}`,
    'aria-label': roll ? `Rolled: ${roll}` : 'No roll',
  };
  return h(
    'div',
    { class: `die ${roll ? '' : 'idle'}`, ...attributes },
    roll && pieceIcon(scene, turn, roll),
  );
}

/** @param {GameState} game @returns {Child[]} */
export function rollNotes({ frame: { roll, turn }, view: { legal }, past, card }) {
  if (!card.dice || turn === null) return [];
  if (!roll) return [h('p', {}, 'In check there is no roll: any legal move may be played.')];
  if (past) return [h('p', {}, `The roll was ${roll}.`)];
  const squares = (/** @type {Legal[]} */ moves) =>
    listed([...new Set(moves.map(({ from }) => from ?? ''))].sort());
  const own = squares(legal.filter((move) => !move.remark));
  const sent = squares(legal.filter((move) => move.remark));
  const reasons = [...new Set(legal.flatMap((move) => move.remark ?? []))];
  const why = h(
    'ul',
    {},
    reasons.map((reason) => h('li', {}, `${capital(reason)}.`)),
  );
  const cause = reasons.every((reason) => reason.includes('in the way'))
    ? `, being in a ${roll}’s way`
    : '';
  const others = `${sent} may move ${own ? 'too' : 'instead'}${cause}. `;
  return [
    h(
      'p',
      { class: own && 'legend rolled' },
      `The roll is ${roll}: `,
      own ? `${own} may move.` : `no ${roll} can move.`,
    ),
    sent &&
      h('details', { class: 'legend sent' }, h('summary', {}, others, h('u', {}, 'More')), why),
  ];
}
