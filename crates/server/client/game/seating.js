// Sitting down, inviting, and the actions of a table.

/** @import { Child } from '../dom.js' */
/** @import { Table } from '../types.js' */
/** @import { GameState } from './state.js' */
import { choose, confirm } from '../dialog.js';
import { button, h } from '../dom.js';
import { LEVELS } from '../lobby/setup.js';
import { linkField, nameField, ownName } from '../parts/fields.js';
import { now } from '../transport.js';
import { capital } from '../words.js';

/** @param {GameState} game @returns {Child[]} */
export function seating(game) {
  const { seats, frame, withdrawn, table } = game.view;
  if (table) return [lateness(game, table), ...tableActions(game, table)];
  const open = withdrawn ? [] : [...seats.keys()].filter((seat) => seats[seat].kind === 'open');
  if (game.mySeats.length) return open.length ? invitation(game) : [];
  if (!open.length) return [h('p', {}, 'You are watching.')];
  const sit = (/** @type {number} */ seat) =>
    button(`Play as ${frame.scene.players[seat]}`, () => game.sit(ownName(), seat), 'primary');
  return [nameField(), open.map(sit)];
}

/** @param {GameState} game @returns {Child[]} */
function invitation(game) {
  return [linkField('Send this link to a friend', `game/${game.view.id}`), withdrawal(game)];
}

/** @param {GameState} game */
export function withdrawal(game) {
  const withdraw = async () => {
    const isSure = await confirm(
      'Withdraw the invitation?',
      'Withdraw',
      'The link will let people watch, but not sit down.',
    );
    if (isSure) await game.act('withdraw', {}, 'withdraw');
  };
  return game.may('withdraw') && button('Withdraw the invitation', withdraw);
}

/** @param {GameState} game @param {Table} table @returns {Child[]} */
function tableActions(game, table) {
  const { view, king, isPlacing } = game;
  const [seat] = game.mySeats;
  if (seat === undefined) {
    if (view.withdrawn || game.tokens.some(({ seats }) => seats?.length))
      return [h('p', {}, 'You are watching.')];
    return [nameField(), button('Create my board', () => game.sit(ownName()), 'primary')];
  }
  if (isPlacing) {
    return [
      h(
        'p',
        {},
        'Once your king and pawn are placed, you join the turn list, and they can be taken.',
      ),
      king && button('Put the king elsewhere', () => game.set({ king: null })),
    ];
  }
  const isOff = !table.turn_list.includes(seat);
  const isAlone = view.seats.filter(({ kind }) => kind === 'person').length < 2;
  return [
    isOff &&
      h(
        'p',
        { class: 'notice' },
        'You are not on the turn list, and your pieces can be taken meanwhile.',
      ),
    isOff && button('Join the turn list', () => game.act('join'), 'primary'),
    isAlone && !view.withdrawn && linkField('Send this link to the others', `game/${view.id}`),
    seat === 0 && button('Add an engine', () => addEngine(game)),
  ];
}

/** @param {GameState} game */
async function addEngine(game) {
  const level = await choose(
    'Add an engine',
    LEVELS.map((value) => ({ label: capital(value), value })),
  );
  if (level) await game.act('add-engine', { level });
}

/** Whether the first on a table's turn list may be removed. @param {Table | null} table */
export const isLate = (table) => Boolean(table?.deadline && table.deadline * 1000 <= now());

/** @param {GameState} game @param {Table} table @returns {Child} */
function lateness(game, table) {
  if (!isLate(table)) return null;
  const [first] = table.turn_list;
  if (game.mySeats.includes(first)) {
    return h(
      'p',
      { class: 'notice' },
      'Your 24 hours are over. You may still move, until somebody removes you.',
    );
  }
  const name = game.nameOf(first);
  const ply = game.view.history.length;
  const remove =
    game.mySeats.length > 0 &&
    button(`Remove ${name}`, () => game.act('remove', { ply }), 'danger');
  return [h('p', {}, h('bdi', {}, name), '’s 24 hours are over.'), remove];
}
