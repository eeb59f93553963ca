// The buttons under the move list.

/** @import { Stage } from '../board/stage.js' */
/** @import { GameState } from './state.js' */
import { confirm } from '../dialog.js';
import { h, once } from '../dom.js';
import { iconButton } from '../icons.js';
import { stepButtons } from '../parts/screen.js';
import { movesAfter } from './offers.js';

/** @param {GameState} game @param {Stage} stage */
export function controls(game, stage) {
  const flip = () => {
    stage.face((stage.viewer + 1) % Math.max(2, game.view.seats.length));
    game.changed();
  };
  return game.shownIn(h('div', { class: 'controls' }), () => [
    stepButtons({
      canGoBack: game.ply > 0,
      canGoOn: game.past !== null,
      step: (steps) => game.step(steps),
      flip,
    }),
    h('div', { class: 'actions' }, actions(game)),
  ]);
}

/** @param {GameState} game */
function actions(game) {
  const { view, mySeats, past, isSolo } = game;
  const isSeated = mySeats.length > 0 && !view.table;
  const isForTwo = isSeated && view.seats.length === 2;
  /** @type {typeof iconButton} */
  const action = (name, label, act, options) =>
    iconButton(name, label, once(/** @type {() => unknown} */ (act)), {
      captioned: true,
      ...options,
    });
  const canUndo =
    view.allowed[mySeats[0]]?.take_back > 0 || (isSolo && (past !== null || game.may('reopen')));
  const redo = () => game.act('redo', { ply: view.history.length }, 'redo');
  return [
    isSeated && action('undo', 'Undo', () => undo(game), { key: 'u', disabled: !canUndo }),
    isSeated && isSolo && action('redo', 'Redo', redo, { key: 'r', disabled: !game.may('redo') }),
    view.assisted &&
      action('hint', 'Hint', () => game.consult(true), {
        key: 'h',
        disabled: past ? past.frame.turn === null : !game.isMyTurn,
      }),
    view.assisted &&
      action('gauge', 'Evaluate', () => game.toggleEvaluation(), {
        key: 'e',
        pressed: game.isEvaluating,
      }),
    isForTwo &&
      action('draw', 'Draw', () => offerDraw(game), { disabled: !game.may('offer_draw') }),
    isForTwo &&
      action('resign', 'Resign', () => resign(game), {
        disabled: !game.may('resign') || view.gathering,
      }),
  ];
}

/** Acts on what is shown, and asks first unless it plainly takes back one's last move. @param {GameState} game */
async function undo(game) {
  const { view, past, isSolo, mySeats } = game;
  const ply = view.history.length;
  if (!past && game.may('reopen')) {
    const isSure = await confirm(
      'Withdraw the result?',
      'Play on',
      'No move is taken back, and Redo restores the result.',
      'primary',
    );
    return isSure && game.act('reopen', {}, 'reopen');
  }
  const to = past?.ply ?? ply - view.allowed[mySeats[0]].take_back;
  const moves = movesAfter(view, to);
  if (!isSolo) {
    if (!(await confirm(`Ask to take back ${moves}?`, 'Ask', undefined, 'primary'))) return;
  } else if (past || view.outcome) {
    const effect = past
      ? 'The game goes on from the position that is shown.'
      : 'The game is over, and would go on.';
    if (!(await confirm(`Take back ${moves}?`, 'Take back', effect))) return;
  }
  await game.act('take-back', { ply, to });
}

/** @param {GameState} game */
async function offerDraw(game) {
  const ply = game.view.history.length;
  const isAgreed = game.mySeats.length === 2 || game.view.offer?.proposal === 'draw';
  if (
    await confirm(
      isAgreed ? 'End the game as a draw?' : 'Offer a draw?',
      isAgreed ? 'Draw' : 'Offer',
      undefined,
      'primary',
    )
  ) {
    // An offer outlasts a move that was made meanwhile, but an agreement is to the position that was seen.
    await game.act('offer-draw', { ply: isAgreed ? ply : game.view.history.length }, 'offer_draw');
  }
}

/** @param {GameState} game */
async function resign(game) {
  if (await confirm('Resign this game?', 'Resign')) await game.act('resign', {}, 'play');
}
