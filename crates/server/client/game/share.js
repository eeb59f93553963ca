// Links, the position and the record.

/** @import { GameState } from './state.js' */
import { getText } from '../api.js';
import { button, h } from '../dom.js';
import { showSetup } from '../lobby/setup.js';
import { copyField, download, linkField, linkTo } from '../parts/fields.js';
import { findStudy, openStudy } from '../study/library.js';
import { isShared } from '../transport.js';
import { withdrawal } from './seating.js';

/** @param {GameState} game */
export function shareTab(game) {
  const save = (/** @type {string} */ kind, /** @type {string} */ extension) => async () =>
    download(`oddboard-${game.view.id}.${extension}`, await getText(`${game.route}/${kind}`));
  return game.shownIn(h('div', { class: 'sheet', tabindex: 0 }), () => {
    const { view, frame, card } = game;
    const token = game.tokenOf();
    const players = card.table ? frame.scene.players.length : card.seats;
    const records = [
      button('Save as PGN', save('pgn', 'pgn')),
      view.table && button('Save the whole log', save('log', 'json')),
      view.assisted && button('Study', () => study(game, false)),
      button('Play from here', () => showSetup(card, { position: frame.position, players })),
    ];
    return [
      h('div', { class: 'buttons' }, records),
      copyField('Position', frame.position),
      isShared && linkField('Link to join or watch', `game/${view.id}`),
      isShared &&
        token &&
        copyField('Private link to your seat', linkTo(`game/${view.id}/${token}`)),
      view.table && withdrawal(game),
    ];
  });
}

/** Goes to the game on a study board. Notes made there are found again. @param {GameState} game @param {boolean} reviewed */
export async function study(game, reviewed) {
  const { view, card, mySeats, past } = game;
  const id = `${view.id}-${view.history.length}-${view.outcome?.reason ?? 'open'}`;
  const record = await getText(`${game.route}/pgn`);
  const games = findStudy(id)?.games ?? [
    { record, variant: card.id, tags: {}, plies: 0, ending: null },
  ];
  const path = past && !view.table ? String(past.ply) : undefined;
  openStudy({ name: '', games, viewer: mySeats[0] ?? 0, isDraft: true }, id, { reviewed, path });
}
