// Starts the page, and shows the screen that the address names.

/** @import { Card } from './types.js' */
import { get } from './api.js';
import { loadPieces } from './board/piece.js';
import { button, h, part, patch } from './dom.js';
import { showEditor } from './editor/page.js';
import { showGame } from './game/page.js';
import { iconButton } from './icons.js';
import { showLobby } from './lobby/page.js';
import { showScreen } from './parts/screen.js';
import { adoptOldSeats, followKey, hold } from './seats.js';
import { isMuted } from './sound.js';
import { recall, remember } from './storage.js';
import { showStudy } from './study/page.js';
import { messageOf } from './words.js';

/** @type {Card[] | undefined} */
let cards;
let screen = new AbortController();

async function route() {
  screen.abort();
  screen = new AbortController();
  const { signal } = screen;
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  try {
    takeSecrets();
    const [, name, id, detail] = location.hash.split('/').map(decodeURIComponent);
    cards ??= /** @type {Card[]} */ ((await Promise.all([get('variants'), loadPieces()]))[0]);
    signal.throwIfAborted();
    if (name === 'game') await showGame(id, cards, signal);
    else if (name === 'study') await showStudy(id, Number(detail) || 0, cards, signal);
    else if (name === 'editor') await showEditor(id, detail, cards, signal);
    else showLobby(cards, signal);
    scrollTo(0, 0);
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  }
}

/** Keeps what a private link carries, and only then hides it from the address bar. */
function takeSecrets() {
  const [, id, token] = location.hash.match(/^#\/game\/(\w+)\/(\w+)/) ?? [];
  const [, key] = location.hash.match(/^#\/seats\/(\w+)/) ?? [];
  if (token) hold(id, token);
  if (key) followKey(key);
  if (token || key) history.replaceState(null, '', token ? `#/game/${id}` : '#/');
}

/** @param {unknown} error */
function showFailure(error) {
  const ways = [
    button('Try again', route, 'primary'),
    h('a', { class: 'button', href: '#/' }, 'First page'),
  ];
  showScreen(
    '',
    h('div', { class: 'failure' }, h('h2', {}, messageOf(error)), h('div', { class: 'row' }, ways)),
  );
}

const darkSystem = matchMedia('(prefers-color-scheme: dark)');

function showSwitches() {
  const isDark = recall('dark', darkSystem.matches);
  const set = (/** @type {string} */ name, /** @type {boolean} */ value) => () => {
    remember(name, value);
    showSwitches();
  };
  document.documentElement.classList.toggle('night', isDark);
  patch(
    part('#switches'),
    iconButton(isMuted() ? 'muted' : 'sound', 'Sound', set('muted', !isMuted()), {
      pressed: !isMuted(),
    }),
    iconButton('theme', 'Light or dark', set('dark', !isDark)),
  );
}

adoptOldSeats();
showSwitches();
darkSystem.addEventListener('change', showSwitches);
addEventListener('hashchange', route);
route();
