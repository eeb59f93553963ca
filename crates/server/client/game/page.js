// Puts the screen of one game together.

/** @import { Card, View } from '../types.js' */
import { get } from '../api.js';
import { h } from '../dom.js';
import { gauge } from '../parts/gauge.js';
import { rules } from '../parts/rules.js';
import { showBoardScreen, tabs } from '../parts/screen.js';
import { ownKey, syncSeats, unprovenTokens, verify } from '../seats.js';
import { sound } from '../sound.js';
import { follow } from '../transport.js';
import { gameStage } from './board.js';
import { controls } from './controls.js';
import { moveList } from './moves.js';
import { players } from './players.js';
import { isLate } from './seating.js';
import { shareTab } from './share.js';
import { GameState } from './state.js';
import { status } from './status.js';

/** @param {string} id @param {Card[]} cards @param {AbortSignal} signal Tells that the screen is left. */
export async function showGame(id, cards, signal) {
  // A browser that has lost what it stored gets its seats back first.
  if (!ownKey()) await syncSeats();
  await verify(unprovenTokens(id));
  /** @type {View} */
  const view = await get(`games/${id}`);
  const card = cards.find((it) => it.id === view.variant) ?? (await retiredCard(view));
  signal.throwIfAborted();

  const game = new GameState(view, card, signal);
  const stage = gameStage(game);
  const bar = game.shownIn(h('div', { class: 'gauge' }), () => [
    game.isEvaluating &&
      game.view.assisted &&
      gauge(game.advice?.hint ?? null, stage, game.view.seats.length),
  ]);
  const { far, near } = players(game, stage);
  const pages = tabs({ Moves: moveList(game), Rules: rules(game.route), Share: shareTab(game) });
  const frame = { style: game.isDuel ? 'duel' : 'crowd', stage, gauge: bar, signal };
  showBoardScreen(card.title, frame, far, pages, status(game), controls(game, stage), near);
  announce(game);
  keepUp(game);
}

/** For a game whose rules file the server no longer offers. @param {View} view @returns {Promise<Card>} */
async function retiredCard({ id, variant, frame: { scene }, seats }) {
  const guide = await get(`games/${id}/guide`);
  return {
    ...guide,
    id: variant,
    scene,
    seats: seats.length,
    table: false,
    dice: false,
    file: null,
  };
}

/** @param {GameState} game */
function keepUp(game) {
  const { view, signal } = game;
  const onLine = (/** @type {boolean} */ connected) =>
    connected === game.connected || game.set({ connected });
  const onView = (/** @type {View} */ next) => {
    game.accept(next);
    // If this fails, the next news asks again.
    confirmSeats(game).catch(() => {});
  };
  follow(view.id, onView, onLine, signal);
  addEventListener(
    'storage',
    ({ key }) => key?.includes(`seat.${view.id}`) && game.refreshSeats(),
    { signal },
  );
  // Another device may have taken a seat. If this fails, the next visit asks again.
  syncSeats()
    .then(() => confirmSeats(game))
    .catch(() => {});
  // No news comes when a turn at a table runs out.
  let wasLate = isLate(view.table);
  const timer = setInterval(() => {
    if (wasLate !== isLate(game.view.table)) game.changed();
    wasLate = isLate(game.view.table);
  }, 1000);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** Asks about the tokens whose seats are not known, as when the reply to sitting down was lost. @param {GameState} game */
async function confirmSeats(game) {
  const unproven = unprovenTokens(game.view.id);
  if (!unproven.length) return;
  await verify(unproven);
  game.refreshSeats();
}

/** Tells by the tab's title and a sound that the game waits for this player. @param {GameState} game */
function announce(game) {
  let plies = game.view.history.length;
  let wasWanted = true;
  game.watch(() => {
    const { view, card, isMyTurn, mySeats } = game;
    const isWanted = isMyTurn || game.may('accept');
    document.title = `${isWanted ? 'Your turn · ' : ''}${card.title} · oddboard`;
    const hasMoved = view.history.length > plies;
    const isReply = hasMoved && !mySeats.includes(view.history[view.history.length - 1].seat);
    if (isWanted && (isReply || !wasWanted)) sound('turn');
    else if (hasMoved) sound('move');
    plies = view.history.length;
    wasWanted = isWanted;
  });
}
