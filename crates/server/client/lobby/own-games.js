// The games in which this browser has a seat, as the server says that they stand.

/** @import { Card, Scene, Summary } from '../types.js' */
import { get, post } from '../api.js';
import { diagram } from '../board/draw.js';
import { dialog } from '../dialog.js';
import { button, h } from '../dom.js';
import { Model } from '../model.js';
import { linkField } from '../parts/fields.js';
import { held, ownKey, syncSeats, verify } from '../seats.js';
import { isShared, now } from '../transport.js';
import { ago, clockText, endingFor, listed, messageOf } from '../words.js';

const REFRESH_MS = 10_000;
const MOST_ASKED = 100;
const PAGE = 6;

/** @typedef {Summary & { mine: number[] }} Own */

class OwnGames extends Model {
  /** @type {Map<string, Own>} */
  games = new Map();
  /** The board of each listed game, by its id and plies. @type {Map<string, Scene | null>} */
  scenes = new Map();
  listed = PAGE;
  failure = '';

  /** Those that wait for this player come first, and the finished last. */
  get sorted() {
    return [...this.games.values()].sort((a, b) => rank(a) - rank(b) || b.updated - a.updated);
  }

  async refresh() {
    try {
      await syncSeats();
      await verify(held().filter(({ seats }) => !seats));
      await this.#askAbout(
        held().filter(({ id, seats }) => seats?.length && !this.games.get(id)?.ending),
      );
      this.failure = '';
    } catch (error) {
      this.failure = messageOf(error);
    }
    await this.list(0);
  }

  /** @param {{ id: string }[]} tokens */
  async #askAbout(tokens) {
    const ids = [...new Set(tokens.map(({ id }) => id))];
    while (ids.length) {
      /** @type {Summary[]} */
      const summaries = await post('summaries', ids.splice(0, MOST_ASKED), { slow: true });
      for (const it of summaries)
        this.games.set(it.id, { ...it, mine: held(it.id).flatMap(({ seats }) => seats ?? []) });
    }
  }

  /** Lists `more` games, and fetches the boards that are missing. @param {number} more */
  async list(more) {
    this.listed += more;
    this.changed();
    const fetched = this.sorted.slice(0, this.listed).map(async ({ id, plies }) => {
      const route = `games/${id}/plies/${plies}`;
      if (!this.scenes.get(route))
        this.scenes.set(route, (await get(route).catch(() => null))?.scene);
    });
    await Promise.all(fetched);
    this.changed();
  }
}

/** @param {Own} game */
function waitsOnMe({ turn, mine, gathering, offering, ending }) {
  const isAsked = offering.length > 0 && !offering.some((seat) => mine.includes(seat));
  return !ending && !gathering && (isAsked || mine.some((seat) => seat === turn));
}

/** @param {Own} game */
function rank(game) {
  if (game.ending || (game.withdrawn && game.gathering)) return 2;
  return waitsOnMe(game) ? 0 : 1;
}

/** @param {Card[]} cards @param {AbortSignal} signal */
export function ownGames(cards, signal) {
  const own = new OwnGames(signal);
  const timer = setInterval(() => own.refresh(), REFRESH_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  document.addEventListener('visibilitychange', () => document.hidden || own.refresh(), { signal });
  own.refresh();
  // Room is kept for what is on its way, so that nothing moves from under a click.
  const expected = Math.min(
    PAGE,
    new Set(held().flatMap(({ id, seats }) => (seats?.length ? id : []))).size,
  );
  return own.shownIn(h('section', { class: 'own-games' }), () => {
    const { sorted, failure } = own;
    const waiting = sorted.filter(waitsOnMe).length;
    document.title = `${waiting ? `(${waiting}) ` : ''}oddboard`;
    if (!sorted.length && !expected) return [];
    const tiles = sorted.slice(0, own.listed).map((game) => tile(game, own, cards));
    const blanks = Array.from({ length: tiles.length ? 0 : expected }, () =>
      h('div', { class: 'tile' }),
    );
    const rest = sorted.length - own.listed;
    return [
      h(
        'div',
        { class: 'lobby-top' },
        h('h2', {}, 'Your games'),
        isShared && button('Use another device', showDeviceLink),
      ),
      failure && h('p', { class: 'problem' }, `${failure}, so this list may be out of date.`),
      h('div', { class: 'tiles' }, tiles, blanks),
      rest > 0 && button(`Show more (${rest})`, () => own.list(4 * PAGE), 'more'),
    ];
  });
}

/** @param {Own} game @param {OwnGames} own @param {Card[]} cards */
function tile(game, own, cards) {
  const { id, plies, names, mine, variant } = game;
  const card = cards.find((it) => it.id === variant);
  const scene = own.scenes.get(`games/${id}/plies/${plies}`);
  const nameOf = (/** @type {number} */ seat) =>
    names[seat] || (scene ?? card?.scene)?.players[seat] || `Player ${seat + 1}`;
  const others = [...names.keys()].filter((seat) => !mine.includes(seat) && names[seat] !== null);
  const board = h(
    'span',
    { class: 'thumbnail', 'aria-hidden': 'true', 'data-key': `${plies} ${Boolean(scene)}` },
    scene && diagram(scene, '', mine[0]),
  );
  const words = [
    h('strong', {}, card?.title ?? variant),
    others.length > 0 &&
      h('span', { class: 'against' }, `against ${listed([...new Set(others.map(nameOf))])}`),
    h('span', { class: 'standing' }, standing(game, nameOf)),
    h('span', { class: 'aside' }, ago(now() - game.updated)),
  ];
  const style = `tile ${['waiting', 'running', 'finished'][rank(game)]}`;
  return h(
    'a',
    { class: style, href: `#/game/${id}`, 'data-key': id },
    board,
    h('span', { class: 'about' }, words),
  );
}

/** @param {Own} game @param {(seat: number) => string} nameOf */
function standing(game, nameOf) {
  const { ending, winner, mine, turn, deadline, gathering, withdrawn } = game;
  if (ending)
    return winner === null
      ? ending
      : endingFor(ending, String(mine) === String(winner) ? 'You' : nameOf(winner));
  if (gathering || turn === null) return withdrawn ? 'Invitation withdrawn' : 'Waiting for players';
  const left = deadline ? ` · ${clockText(Math.max(0, deadline - now()))} left` : '';
  if (mine.includes(turn)) return `Your turn${left}`;
  return waitsOnMe(game) ? 'Your answer is wanted' : `${nameOf(turn)} to move`;
}

function showDeviceLink() {
  const about =
    'Open this link on another device, and it has all your seats, now and later. Whoever has the link can move for you.';
  dialog(
    'Use another device',
    h('p', {}, about),
    linkField('Private link to all your seats', `seats/${ownKey()}`),
  );
}
