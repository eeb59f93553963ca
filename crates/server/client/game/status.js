// What is going on, and what the player can do about it.

/** @import { Child } from '../dom.js' */
/** @import { GameState } from './state.js' */
import { squaresOf } from '../board/picture.js';
import { button, h } from '../dom.js';
import { showSetup } from '../lobby/setup.js';
import { scoreOf } from '../parts/gauge.js';
import { endingFor } from '../words.js';
import { offers } from './offers.js';
import { die, rollNotes } from './roll.js';
import { seating } from './seating.js';
import { study } from './share.js';
import { wheelNotes } from './wheel.js';

/** @param {GameState} game */
export function status(game) {
  return game.shownIn(h('section', { class: 'status' }), () => {
    const isUrgent = game.isMyTurn && !game.past && !game.sending;
    const headline = h('div', { class: `headline ${isUrgent ? 'urgent' : ''}` }, summary(game));
    const news = h(
      'div',
      { class: 'news', 'aria-live': 'polite' },
      h('div', { class: 'last-step' }, lastStep(game)),
      headline,
    );
    const details = h(
      'div',
      { class: 'details' },
      ...rollNotes(game),
      ...offers(game),
      advice(game),
      ...actions(game),
    );
    return [die(game), h('div', { class: 'words' }, news, details)];
  });
}

/** @param {GameState} game */
function lastStep(game) {
  const step = game.view.history[game.ply - 1];
  if (!step) return null;
  const isMove = !game.view.table || !step.text.includes(' ');
  const deed = step.note ?? (isMove ? ['played ', h('b', {}, step.text)] : step.text);
  return [h('bdi', {}, game.subject(step.seat)), ' ', ...[deed].flat()];
}

/** @param {GameState} game */
function summary(game) {
  const { view, mySeats, sending } = game;
  const { turn, scene } = view.frame;
  if (sending?.stage === 'failed') return 'Your move was not sent';
  if (sending?.stage === 'slow') return 'Your move is on its way…';
  if (!game.connected) return 'Reconnecting…';
  if (game.past) return 'An earlier position';
  if (view.outcome) return outcomeText(game);
  if (game.isPlacing) return `Pick a space for your ${game.king ? 'pawn' : 'king'}`;
  if (view.gathering && view.table) return 'Waiting for a person to join';
  if (view.gathering && view.withdrawn) return 'The invitation is withdrawn';
  if (view.gathering) return mySeats.length ? 'Waiting for an opponent' : 'Take a seat';
  if (turn === null) return 'Nobody can move';
  const check = squaresOf(scene).some(({ marks }) => marks.includes('CHECK')) ? 'Check! ' : '';
  if (game.isMyTurn)
    return check + (mySeats.length > 1 ? `${scene.players[turn]} to move` : 'Your turn');
  if (view.seats[turn]?.kind === 'engine') return `${check}The engine is thinking…`;
  return `${check}${game.nameOf(turn)} to move`;
}

/** Sides keep their colours, and numbered players are called by name. @param {GameState} game */
function outcomeText(game) {
  const { winner = null, text = '' } = game.view.outcome ?? {};
  return winner === null || game.isDuel ? text : endingFor(text, game.nameOf(winner));
}

/** @param {GameState} game @returns {Child} */
function advice(game) {
  const { advice, hint, isEvaluating, view, frame } = game;
  if (!advice || !(advice.wanted || isEvaluating)) return null;
  if (advice.failure)
    return h('p', { class: 'problem' }, `No word from the engine. ${advice.failure}.`);
  if (!advice.hint) return h('p', { class: 'aside' }, 'Asking the engine…');
  const { seat, text } = scoreOf(advice.hint, view.seats.length);
  const whose = game.isDuel ? frame.scene.players[seat] : game.nameOf(seat);
  return h(
    'p',
    {},
    hint && ['Hint: ', h('b', {}, hint.text), '. '],
    isEvaluating && ['Evaluation: ', h('b', {}, text), ` for ${whose}.`],
  );
}

/** @param {GameState} game @returns {Child[]} */
function actions(game) {
  const { view, sending } = game;
  if (game.past) return [button('Back to the game', () => game.goTo(Infinity))];
  if (view.outcome) return afterwards(game);
  const passes = game.moves.filter((move) => !move.to);
  const { layout, notes } = view.frame.scene;
  return [
    sending?.stage === 'failed' &&
      button('Send it again', () => game.play(sending.move, sending.ply, sending.key), 'primary'),
    passes.map((move) => button(move.choice ?? 'Pass', () => game.play(move), 'primary')),
    ...(layout === 'wheel' ? wheelNotes(game) : notes.map((note) => h('p', {}, note))),
    view.clocks?.running === null &&
      !view.gathering &&
      h('p', { class: 'aside' }, 'Each side’s first move is off the clock.'),
    ...seating(game),
  ];
}

/** @param {GameState} game @returns {Child[]} */
function afterwards(game) {
  const { view, mySeats, card } = game;
  const asker = view.rematch.find((seat) => !mySeats.includes(seat));
  const mayAsk = mySeats.length > 0 && !view.table;
  return [
    mayAsk &&
      asker !== undefined &&
      h('p', { class: 'notice' }, h('bdi', {}, game.nameOf(asker)), ' wants a rematch.'),
    mayAsk && button('Rematch', () => game.rematch(), 'primary'),
    view.history.length > 0 && button('Review', () => study(game, true)),
    button('New game', () => showSetup(card)),
  ];
}
