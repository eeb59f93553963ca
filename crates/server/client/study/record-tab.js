// A study's record as a whole: saving it, its tags, and the other games of its file.

/** @import { Card, Entry } from '../types.js' */
/** @import { StudyState } from './state.js' */
import { button, field, h, toast } from '../dom.js';
import { playOn } from '../lobby/open.js';
import { showSetup } from '../lobby/setup.js';
import { copyField, download } from '../parts/fields.js';
import { capital, counted } from '../words.js';
import { editorLink, isKnown, playersOf } from './library.js';

/** Saves every game of the study, or only the one that is shown. @param {StudyState} state */
export async function save(state, isWhole = true) {
  const { games, name } = await state.settled();
  const wanted = isWhole ? games : [games[state.index]];
  const records = wanted.flatMap((game) => ('record' in game ? game.record : []));
  const stem = name.replace(/\.\w+$/, '') || 'study';
  download(
    `${stem}${wanted.length < games.length ? `-${state.index + 1}` : ''}.pgn`,
    records.join(''),
  );
  const unread = wanted.length - records.length;
  if (unread) toast(`Saved without ${counted(unread, 'game')} that could not be read.`);
}

/** @param {StudyState} state @param {Card} card */
export function recordTab(state, card) {
  return state.shownIn(h('div', { class: 'sheet', tabindex: 0 }), () => {
    const { shown, whole, study } = state;
    const usual =
      shown.seats === 2
        ? ['White', 'Black', 'Event', 'Date', 'Result']
        : ['Event', 'Date', 'Result'];
    const names = new Set([
      ...usual,
      ...Object.keys(whole.tags).filter((name) => isKnown(whole.tags[name])),
    ]);
    const actions = [
      button('Save this game', () => save(state, false)),
      study.games.length > 1 && button('Save all games', () => save(state)),
      !whole.ending && button('Play on', () => playOn(whole.record)),
      button('Play from here', () =>
        showSetup(card, { position: shown.position, players: shown.seats }),
      ),
      h('a', { class: 'button', href: editorLink(card.id, shown.position) }, 'Edit this position'),
    ];
    const tags = [...names].map((name) => tagField(state, name));
    return [
      h('div', { class: 'buttons' }, actions),
      copyField('Position', shown.position),
      h('div', { class: 'tags' }, tags),
    ];
  });
}

/** @param {StudyState} state @param {string} name */
function tagField(state, name) {
  const written = state.whole.tags[name];
  const value = isKnown(written) ? written : '';
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    state.annotate({ tags: [[name, target.value]] });
  return field(name, h('input', { value, 'data-key': value, onchange }));
}

/** @param {StudyState} state @param {Card[]} cards */
export function gamesTab({ id, study, index: shown }, cards) {
  const rows = study.games.map((game, index) => {
    const number = h('span', { class: 'number' }, String(index + 1));
    if ('error' in game)
      return h('li', {}, number, h('span', { class: 'problem' }, capital(game.error)));
    const link = { href: `#/study/${id}/${index}`, 'aria-current': index === shown && 'page' };
    return h('li', {}, number, h('a', link, about(game, cards)));
  });
  return h('div', { class: 'file-games' }, h('ol', {}, rows));
}

/** @param {Entry} game @param {Card[]} cards */
function about(game, cards) {
  const { tags, variant, plies } = game;
  const title = cards.find(({ id }) => id === variant)?.title ?? variant;
  const facts = [
    playersOf(game) && title,
    tags.Event,
    tags.Date,
    counted(plies, 'ply', 'plies'),
    tags.Result !== '*' && tags.Result,
  ];
  return [
    h('strong', {}, playersOf(game) || title),
    h('span', { class: 'aside' }, facts.filter((it) => it && isKnown(it)).join(' · ')),
  ];
}
