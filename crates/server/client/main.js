// Starts the page, and shows the lobby or a game according to the address.

import { get } from './api.js';
import { loadPieces } from './board/piece.js';
import { fill, h, messageOf, part } from './dom.js';
import { showGame } from './game/page.js';
import { iconButton } from './icons.js';
import { showLobby } from './lobby/lobby.js';
import { hold, recall, remember } from './storage.js';

const ready = Promise.all([get('variants'), loadPieces()]);
let page = new AbortController();

async function route() {
  page.abort();
  const { signal } = (page = new AbortController());
  document.querySelector('dialog')?.close();
  const [, id, token] = location.hash.match(/^#\/game\/(\w+)(?:\/(\w+))?/) ?? [];
  try {
    const [cards] = await ready;
    if (token) await takeOverSeat(id, token);
    if (signal.aborted) return;
    await (id ? showGame(id, cards, signal) : showLobby(cards));
    scrollTo(0, 0);
  } catch (error) {
    if (signal.aborted) return;
    const home = h('a', { class: 'button primary', href: './' }, 'Choose a game');
    fill(part('main'), h('div', { class: 'failure' }, h('h1', {}, messageOf(error)), home));
  }
}

/** Follows a private link, and hides its token from the address bar. @param {string} id @param {string} token */
async function takeOverSeat(id, token) {
  history.replaceState(null, '', `#/game/${id}`);
  const { seats } = await get(`games/${id}/seats`, { token });
  hold(id, { token, seats });
}

function setUpTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const isDark = () => recall('dark', system.matches);
  const apply = () => document.documentElement.classList.toggle('night', isDark());
  const toggle = () => {
    remember('dark', !isDark());
    apply();
  };
  system.addEventListener('change', apply);
  part('header').append(iconButton('theme', 'Light or dark', toggle));
  apply();
}

setUpTheme();
addEventListener('hashchange', route);
route();
