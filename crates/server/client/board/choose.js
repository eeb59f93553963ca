// What to ask when a pick is not yet one move, and what to say when a click picks nothing.

/** @import { Legal } from '../types.js' */
/** @import { Stage } from './stage.js' */
import { post, variantRoute } from '../api.js';
import { choose } from '../dialog.js';
import { toast } from '../dom.js';
import { capital } from '../words.js';
import { squareNamed } from './picture.js';
import { hasDrawing, pieceIcon } from './piece.js';

/**
 * The one move that is meant, which the player is asked for if need be.
 * @param {Legal[]} moves
 * @param {Stage} stage
 * @param {number} seat
 */
export async function settle(moves, stage, seat) {
  const { scene } = stage;
  const [{ to }] = moves;
  const taken = squareNamed(scene, to)?.figure;
  // On the wheel, a click meant to select another piece would otherwise take it.
  if (scene.layout === 'wheel' && taken?.owner === seat) {
    const takes = await choose(`Take your own ${taken.name}?`, [
      { label: 'Pick it up instead', value: false },
      { label: 'Take it', value: true, style: 'danger' },
    ]);
    if (takes === false && stage.picker.sources.has(to)) stage.picker.select(to);
    return takes ? moves[0] : undefined;
  }
  if (moves.length === 1) return moves[0];
  const option = (/** @type {Legal} */ move) => {
    const dropped =
      new Set(moves.map(({ from }) => from)).size > 1 &&
      squareNamed(scene, move.from)?.figure?.name;
    const piece = move.choice ?? (dropped || move.roll) ?? move.move;
    const name = [move.choice ?? dropped, move.roll && `${move.roll} roll`]
      .filter(Boolean)
      .join(', on a ');
    return {
      label: [hasDrawing(piece) && pieceIcon(scene, seat, piece), capital(name) || move.move],
      value: move,
    };
  };
  return choose('Which do you want?', moves.map(option));
}

/**
 * Says why the clicked board cannot move, if it was a board that was clicked.
 * @param {string[]} names
 * @param {Stage} stage
 * @param {string} variant
 * @param {string} position
 */
export async function explainBoard(names, { scene }, variant, position) {
  const board = scene.panels.find(
    ({ kind, name }) => kind === 'movable' && names.includes(name),
  )?.name;
  if (!board) return;
  const { reason } = await post(`${variantRoute(variant)}/obstacle`, { position, board });
  toast(reason ? `${capital(reason)}.` : `The board on ${board} has no pin to go to.`);
}
