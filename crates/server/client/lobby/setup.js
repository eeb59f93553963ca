// The dialog that starts a game, and shows its rules. A click on a side starts it.

/** @import { Card, Seated } from '../types.js' */
import { post, randomKey, variantRoute } from '../api.js';
import { playerIcon } from '../board/piece.js';
import { dialog } from '../dialog.js';
import { button, field, h, patch } from '../dom.js';
import { nameField, ownName, VERBATIM } from '../parts/fields.js';
import { rules } from '../parts/rules.js';
import { tabs } from '../parts/screen.js';
import { takeSeat } from '../seats.js';
import { recall, remember } from '../storage.js';
import { editorLink, newStudy } from '../study/library.js';
import { isShared } from '../transport.js';
import { capital, messageOf } from '../words.js';

export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'club', 'expert', 'master', 'max'];

const OPPONENTS = [
  ['engine', 'The engine'],
  ...(isShared ? [['friend', 'Friends online']] : []),
  ['here', 'On this device'],
];
const CLOCKS = [
  ['none', 'None'],
  ...['3+2', '5+3', '10+5', '30+20'].map((clock) => [clock, clock]),
  ['1d', '1 day'],
  ['3d', '3 days'],
  ['other', 'Other'],
];

/** The request that has yet to make its game. Sent again, it makes no second one. */
let unanswered = { request: '', key: '' };

/** Goes to the game that a request makes. @param {string} route @param {string} body */
export async function enter(route, body) {
  if (unanswered.request !== route + body) unanswered = { request: route + body, key: randomKey() };
  /** @type {Seated} */
  const seated = await post(route, new Blob([body]), { key: unanswered.key });
  unanswered = { request: '', key: '' };
  takeSeat(seated);
  location.hash = `#/game/${seated.id}`;
}

/** Radio buttons that remember their choice. @param {string} name @param {string} title @param {string[][]} options @param {string} usual */
function radios(name, title, options, usual) {
  const last = options.find(([value]) => value === recall(name, usual))?.[0] ?? usual;
  const labels = options.map(([value, text]) => {
    const onchange = () => remember(name, value);
    const input = h('input', { type: 'radio', name, value, checked: value === last, onchange });
    return h('label', {}, input, h('span', {}, text));
  });
  return h('fieldset', { class: name }, h('legend', {}, title), h('div', {}, labels));
}

/** @param {HTMLElement} group */
const chosen = (group) => group.querySelector('input:checked')?.getAttribute('value') ?? '';

/** @param {Card} card @param {{ position?: string, players?: number }} [start] */
export function showSetup(card, start = {}) {
  const form = setupForm(card, start);
  const studies = [
    button('Study board', () => newStudy(card.id, start.position)),
    h('a', { class: 'button', href: editorLink(card.id, start.position) }, 'Set up a position'),
  ];
  const study = h(
    'div',
    { class: 'form' },
    h('p', {}, 'Move for both sides, with the engine’s lines beside the board.'),
    h('div', { class: 'choices' }, studies),
  );
  dialog(
    card.title,
    tabs({ Play: form, Rules: rules(variantRoute(card.id)), Study: study }),
  ).classList.add('setup');
  /** @type {HTMLElement | null} */ (form.querySelector('.choices button'))?.focus({
    preventScroll: true,
  });
}

/** @param {Card} card @param {{ position?: string, players?: number }} start */
function setupForm(card, { position = '', players = card.seats }) {
  const opponent = radios('opponent', 'Play against', OPPONENTS, 'engine');
  const level = radios(
    'level',
    'Level',
    LEVELS.map((it) => [it, capital(it)]),
    'medium',
  );
  const clock = radios(
    'clock',
    'Clock: minutes + seconds a move, or days for each move',
    CLOCKS,
    'none',
  );
  const otherClock = h('input', { value: '15+10', ...VERBATIM });
  const otherField = field('Such as 15+10, or 7d for a week', otherClock);
  const count = h('input', { type: 'number', min: 2, max: 64, value: players, required: true });
  const countField = field('Players', count);
  const text = h('textarea', { rows: 2, ...VERBATIM, 'aria-label': 'Position' }, position);
  const custom = h(
    'details',
    { open: Boolean(position) },
    h('summary', {}, 'Start from a position'),
    text,
  );
  const sides = h('div', { class: 'choices' });
  const problem = h('p', { class: 'problem', role: 'alert' });

  const isTable = () => card.table && chosen(opponent) === 'friend';
  const luck = Math.random();
  const start = (/** @type {number | 'random'} */ side) => {
    if (!countField.hidden && !count.reportValidity()) return;
    const length = Number(count.value);
    const own = side === 'random' ? Math.floor(luck * length) : side;
    const other = { friend: 'open', here: 'me' }[chosen(opponent)] ?? chosen(level);
    const seats = Array.from({ length }, (_, seat) => (seat === own ? 'me' : other));
    const time = clock.hidden ? {} : timing(otherField.hidden ? chosen(clock) : otherClock.value);
    const how = isTable() ? { table: true } : { seats, position: text.value, ...time };
    const body = JSON.stringify({
      variant: card.id,
      name: other === 'me' ? '' : ownName(),
      ...how,
    });
    return enter('games', body).catch((error) => (problem.textContent = messageOf(error)));
  };
  const name = nameField();
  const update = () => {
    const against = chosen(opponent);
    level.hidden = against !== 'engine';
    name.hidden = against === 'here';
    clock.hidden = isTable() || count.value !== '2';
    otherField.hidden = clock.hidden || chosen(clock) !== 'other';
    countField.hidden = !card.table || isTable();
    custom.hidden = isTable();
    const only = button(isTable() ? 'Open a table' : 'Start', () => start(0), 'primary');
    patch(sides, isTable() || against === 'here' ? only : sideButtons(card, start));
  };
  update();
  const pair = h('div', { class: 'row' }, name, countField);
  return h(
    'div',
    { class: 'form', oninput: update },
    opponent,
    level,
    pair,
    clock,
    otherField,
    custom,
    problem,
    sides,
  );
}

/** @param {string} text `none`, a clock, or days. */
function timing(text) {
  const [, days] = text.match(/^\s*(\d+)\s*d(ays?)?\s*$/i) ?? [];
  if (days) return { days: Number(days) };
  return text === 'none' ? {} : { clock: text.trim() };
}

/** @param {Card} card @param {(side: number | 'random') => unknown} start */
function sideButtons({ scene, seats, table }, start) {
  const side = (/** @type {string} */ label, /** @type {number | 'random'} */ seat) => {
    const kings = (seat === 'random' ? [0, 1] : [seat]).map((it) => playerIcon(scene, it));
    return button([h('span', { class: 'kings' }, kings), label], () => start(seat));
  };
  const named = (table ? ['Move first'] : scene.players.slice(0, seats)).map(side);
  return seats < 2 ? named : [...named, side('Random', 'random')];
}
