// The dialog that starts a game. A click on a side starts it.

/** @import { Card, Seated } from '../types.js' */
import { post } from '../api.js';
import { pieceIcon } from '../board/piece.js';
import { capital, dialog, fill, h, messageOf } from '../dom.js';
import { hold, recall, remember } from '../storage.js';

export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'club', 'expert', 'master', 'max'];

const OPPONENTS = { engine: 'The engine', friend: 'Friends online', here: 'On this device' };

export function nameField() {
  const input = h('input', { maxlength: 40, autocomplete: 'nickname', value: recall('name', '') });
  return h('label', { class: 'field' }, 'Your name', input);
}

/** Goes to the game that `request` makes, or shows why it made none. @param {Promise<Seated>} request @param {HTMLElement} problem */
export async function enter(request, problem) {
  try {
    const { id, token, seats } = await request;
    hold(id, { token, seats });
    location.hash = `#/game/${id}`;
  } catch (error) {
    problem.textContent = messageOf(error);
  }
}

/** Radio buttons that remember their choice. @param {string} name @param {string} title @param {string[][]} options @param {string} usual */
function radios(name, title, options, usual) {
  const last = recall(name, usual);
  const labels = options.map(([value, text]) => {
    const onchange = () => remember(name, value);
    const input = h('input', { type: 'radio', name, value, checked: value === last, onchange });
    return h('label', {}, input, h('span', {}, text));
  });
  return h('fieldset', { class: name }, h('legend', {}, title), h('div', {}, ...labels));
}

/** @param {HTMLElement} group */
const chosen = (group) => group.querySelector('input:checked')?.getAttribute('value') ?? '';

/** @param {Card} card @param {{ position?: string, players?: number }} [start] */
export function showSetup(card, { position = '', players = card.seats } = {}) {
  const opponent = radios('opponent', 'Play against', Object.entries(OPPONENTS), 'engine');
  const level = radios(
    'level',
    'Level',
    LEVELS.map((it) => [it, capital(it)]),
    'medium',
  );
  const name = nameField();
  const count = h('input', { type: 'number', min: 2, max: 64, value: players, required: true });
  const countField = h('label', { class: 'field' }, 'Players', count);
  const text = h('textarea', { rows: 2, spellcheck: 'false', 'aria-label': 'Position' }, position);
  const custom = h(
    'details',
    { open: Boolean(position) },
    h('summary', {}, 'Start from a position'),
    text,
  );
  const [sides, problem] = [
    h('div', { class: 'choices' }),
    h('p', { class: 'problem', role: 'alert' }),
  ];

  const against = () => chosen(opponent);
  const isTable = () => card.table && against() === 'friend';
  const start = (/** @type {number} */ side) => {
    if (!countField.hidden && !count.reportValidity()) return;
    const own = name.querySelector('input')?.value ?? '';
    remember('name', own);
    const other = { friend: 'open', here: 'me' }[against()] ?? chosen(level);
    const seats = Array.from({ length: Number(count.value) }, (_, seat) =>
      seat === side ? 'me' : other,
    );
    const how = isTable() ? { table: true } : { seats, position: text.value };
    return enter(
      post('games', { variant: card.id, name: other === 'me' ? '' : own, ...how }),
      problem,
    );
  };
  const update = () => {
    level.hidden = against() !== 'engine';
    name.hidden = against() !== 'friend';
    countField.hidden = !card.table || isTable();
    custom.hidden = isTable();
    const hasNoSide = isTable() || against() === 'here';
    const only = h(
      'button',
      { type: 'button', class: 'button primary', onclick: () => start(0) },
      isTable() ? 'Open a table' : 'Start',
    );
    fill(sides, ...(hasNoSide ? [only] : sideButtons(card, () => Number(count.value), start)));
  };
  opponent.addEventListener('change', update);
  update();
  const about = h('p', { class: 'credit' }, card.credit);
  dialog(card.title, about, opponent, level, name, countField, custom, problem, sides);
  sides.querySelector('button')?.focus();
}

/** @param {Card} card @param {() => number} count @param {(side: number) => unknown} start */
function sideButtons({ scene, seats, table }, count, start) {
  const side = (
    /** @type {string} */ label,
    /** @type {number[]} */ kings,
    /** @type {() => number} */ seat,
  ) => {
    const icons = h('span', { class: 'kings' }, ...kings.map((it) => pieceIcon(scene, it, 'king')));
    return h(
      'button',
      { type: 'button', class: 'button', onclick: () => start(seat()) },
      icons,
      label,
    );
  };
  const names = table ? ['Move first'] : scene.players.slice(0, seats);
  const named = names.map((name, seat) => side(name, [seat], () => seat));
  if (seats < 2) return named;
  return [...named, side('Random', [0, 1], () => Math.floor(Math.random() * count()))];
}
