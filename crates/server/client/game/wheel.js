// What a player of a wheel has to be told: the others' moves, and what is left of one's own army.

/** @import { Child } from '../dom.js' */
/** @import { Scene } from '../types.js' */
/** @import { GameState } from './state.js' */
import { squaresOf } from '../board/picture.js';
import { confirm } from '../dialog.js';
import { button, h } from '../dom.js';
import { showSetup } from '../lobby/setup.js';
import { chip } from './moves.js';

/** The names of a player's pieces. @param {Scene} scene @param {number} seat */
export function armyOf(scene, seat) {
  return squaresOf(scene).flatMap(({ figure }) => (figure?.owner === seat ? figure.name : []));
}

/** @param {GameState} game @returns {Child[]} */
export function wheelNotes(game) {
  return [...losses(game), round(game)];
}

/** @param {GameState} game @returns {Child[]} */
function losses(game) {
  const { view, mySeats, card } = game;
  const [seat] = mySeats;
  if (mySeats.length !== 1 || view.table?.placed[seat] === false) return [];
  const army = armyOf(view.frame.scene, seat);
  if (army.includes('king')) return [];
  const rest = army.length
    ? 'You cannot win, but your pawn plays on and can still take a king.'
    : 'With no pieces you can only pass.';
  const leave = async () => {
    if (
      await confirm('Leave this table?', 'Leave', 'The engine plays on for you, and you can watch.')
    )
      await game.act('leave');
  };
  const wayOut = view.table
    ? button('Leave the table', leave)
    : button('New game', () => showSetup(card));
  return [h('p', { class: 'notice' }, `Your king has been taken. ${rest}`), wayOut];
}

/** The others' moves since one's own, each of which can be looked at. @param {GameState} game */
function round(game) {
  const { round, history } = game.view;
  const since = round.slice(
    round.map(({ ply }) => game.mySeats.includes(history[ply].seat)).lastIndexOf(true) + 1,
  );
  const link = (/** @type {{ ply: number }} */ { ply }) => {
    const { seat, text } = history[ply];
    const attributes = {
      type: 'button',
      class: 'button',
      'aria-label': `${game.nameOf(seat)}: ${text}`,
    };
    return h(
      'button',
      { ...attributes, onclick: () => game.set({ noticed: ply }) },
      chip(game, seat),
      text,
    );
  };
  return (
    since.length > 1 &&
    h(
      'div',
      { class: 'round', role: 'group', 'aria-label': 'The moves since yours' },
      since.map(link),
    )
  );
}
