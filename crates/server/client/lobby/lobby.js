// The first page: the games on offer, and those that this browser is in.

/** @import { Card } from '../types.js' */
import { diagram } from '../board/draw.js';
import { button, fill, h, part } from '../dom.js';
import { heldGames } from '../storage.js';
import { showImport } from './import.js';
import { showSetup } from './setup.js';

const MOST_LISTED = 30;

/** @param {Card[]} cards */
export function showLobby(cards) {
  document.title = 'oddboard';
  part('#heading').textContent = '';
  const top = h(
    'div',
    { class: 'lobby-top' },
    h('h1', {}, 'Choose a game'),
    button('Open a PGN', () => showImport(cards)),
  );
  const offer = h('div', { class: 'cards' }, ...cards.map(gameCard));
  fill(part('main'), h('div', { class: 'lobby' }, top, offer, ...ownGames(cards)));
}

/** @param {Card} card */
function gameCard(card) {
  return h(
    'button',
    { type: 'button', class: 'card', 'data-variant': card.id, onclick: () => showSetup(card) },
    h('span', { class: 'thumbnail', 'aria-hidden': 'true' }, diagram(card.scene, card.title)),
    h('strong', {}, card.title),
    h('span', { class: 'summary' }, card.summary),
  );
}

/** @param {Card[]} cards */
function ownGames(cards) {
  const links = heldGames().flatMap(({ id, variant, about, time }) => {
    const card = cards.find((it) => it.id === variant);
    const when = new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    const parts = [h('strong', {}, card?.title), h('span', {}, about), h('time', {}, when)];
    return card ? h('a', { href: `#/game/${id}` }, ...parts) : [];
  });
  if (!links.length) return [];
  return [
    h('h2', {}, 'Your games'),
    h('nav', { class: 'own-games' }, ...links.slice(0, MOST_LISTED)),
  ];
}
