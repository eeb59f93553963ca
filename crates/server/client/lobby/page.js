// The first page: this browser's games and studies, and then the games on offer.

/** @import { Card } from '../types.js' */
import { diagram } from '../board/draw.js';
import { button, h } from '../dom.js';
import { showScreen } from '../parts/screen.js';
import { showOpen } from './open.js';
import { ownGames } from './own-games.js';
import { showSetup } from './setup.js';
import { studyList } from './studies.js';

/** @param {Card[]} cards @param {AbortSignal} signal */
export function showLobby(cards, signal) {
  const files = [...new Set(cards.map(({ file }) => file))];
  const offer = files.map((file) => {
    const top = [
      h('h2', {}, file ? `From ${file}` : 'Start a game'),
      !file && button('Open a record', () => showOpen(cards)),
    ];
    const own = cards.filter((card) => card.file === file);
    return h(
      'section',
      {},
      h('div', { class: 'lobby-top' }, top),
      h('div', { class: 'cards' }, own.map(gameCard)),
    );
  });
  showScreen('', h('div', { class: 'lobby' }, ownGames(cards, signal), studyList(cards), offer));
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
