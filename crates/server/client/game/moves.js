// The list of moves, and the field for typing one.

/** @import { Child } from '../dom.js' */
/** @import { GameState } from './state.js' */
import { inkColour, playerColour } from '../board/piece.js';
import { h, patch } from '../dom.js';
import { moveField } from '../parts/fields.js';
import { revealCurrent } from '../parts/screen.js';
import { recall, remember } from '../storage.js';

/** @param {GameState} game */
export function moveList(game) {
  const { id, history } = game.view;
  const style = `moves ${game.isDuel ? 'paired' : 'single'}`;
  const list = h('div', { class: style, tabindex: 0, role: 'group', 'aria-label': 'Moves' });
  const fresh = { from: recall(`seen.${id}`, history.length), to: history.length };
  let version = -1;
  let ply = -1;
  game.watch(() => {
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 8;
    const isNews = version !== game.view.version;
    if (isNews) patch(list, (game.isDuel ? pairs : singles)(game, fresh));
    if (isNews && game.mySeats.length) remember(`seen.${id}`, game.view.history.length);
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    list.querySelectorAll('button')[game.ply - 1]?.setAttribute('aria-current', 'step');
    // News does not move a reader who has scrolled away.
    if (ply !== game.ply && (!isNews || isAtEnd)) revealCurrent(list);
    version = game.view.version;
    ply = game.ply;
  });
  // The list has a height only once it is on the screen.
  new ResizeObserver(() => revealCurrent(list)).observe(list);

  const field = moveField((move) => game.play({ move, from: null, to: null, choice: null }));
  game.watch(() => (field.hidden = !game.mySeats.length || game.view.outcome !== null));
  return h('div', { class: 'move-tab' }, list, field);
}

/** @typedef {{ from: number, to: number }} Fresh The steps since the last visit. */

/** @param {GameState} game @param {Fresh} fresh @param {number} index @param {Child[]} content */
function link(game, fresh, index, ...content) {
  const isFresh = index >= fresh.from && index < fresh.to;
  const attributes = {
    type: 'button',
    class: `move ${isFresh ? 'fresh' : ''}`,
    tabindex: -1,
    'data-key': index,
  };
  const title = isFresh && 'New since your last visit';
  return h('button', { ...attributes, title, onclick: () => game.goTo(index + 1) }, ...content);
}

/** A row for each number. All the hops of a jump, and any move by chance before them, share a cell. @param {GameState} game @param {Fresh} fresh */
function pairs(game, fresh) {
  /** @type {{ number: number, cells: HTMLElement[][] }[]} */
  const rows = [];
  const { history, frame } = game.view;
  let column = 1;
  history.forEach((step, index) => {
    const seat = history.slice(index, index + 8).find((it) => it.seat < 2)?.seat ?? frame.turn;
    const next = seat === 1 ? 1 : 0;
    if (!rows.length || next < column)
      rows.push({ number: step.number ?? rows.length + 1, cells: [[], []] });
    column = next;
    rows[rows.length - 1].cells[column].push(link(game, fresh, index, step.text));
  });
  return rows.flatMap(({ number, cells }) => [
    h('span', { class: 'number' }, String(number)),
    ...cells.map((cell, side) =>
      h('span', { class: 'cell' }, cell.length || side ? cell : h('span', { class: 'move' }, '…')),
    ),
  ]);
}

/** @param {GameState} game @param {Fresh} fresh */
function singles(game, fresh) {
  return game.view.history.flatMap(({ seat, text, note }, index) => [
    h('span', { class: 'number' }, String(index + 1)),
    link(
      game,
      fresh,
      index,
      chip(game, seat),
      h('bdi', { class: 'who' }, game.nameOf(seat)),
      ' ',
      note ?? text,
    ),
  ]);
}

/** A seat's number, in its colour. @param {GameState} game @param {number} seat */
export function chip({ view: { frame } }, seat) {
  const style = `color: ${inkColour(frame.scene, seat)}; background: ${playerColour(frame.scene, seat)}`;
  return h('span', { class: 'chip', style }, String(seat + 1));
}
