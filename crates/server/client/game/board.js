// Joins the stage to the game: what is drawn, what may be picked, and what a pick does.

/** @import { Legal, Scene } from '../types.js' */
/** @import { GameState } from './state.js' */
import { explainBoard, settle } from '../board/choose.js';
import { squareNamed, squaresOf, withFigure } from '../board/picture.js';
import { playerColour } from '../board/piece.js';
import { Stage } from '../board/stage.js';
import { spokesOf } from '../board/wheel.js';
import { toast } from '../dom.js';
import { rolledPieces } from './roll.js';

const HINT_COLOUR = '#1054b4';

/** @param {GameState} game */
export function gameStage(game) {
  /** A dragged piece is already where it goes, so it does not slide there. */
  let wasDragged = false;
  /** @type {Stage} */
  const stage = new Stage(game.frame.scene, {
    missed: (names) => explain(game, stage, names),
    async picked(moves, dragged) {
      if (game.isPlacing) return place(game, moves[0].move);
      const ply = game.view.history.length;
      const move = await settle(moves, stage, game.frame.turn ?? 0);
      wasDragged = dragged;
      if (move) await game.play(move, ply);
    },
  });
  let faced = -1;
  let followed = '';
  game.watch(() => {
    const seat = game.mySeats[0] ?? 0;
    if (seat !== faced) stage.face((faced = seat));
    render(game, stage, !wasDragged);
    wasDragged = false;
    const subject = subjectOf(game);
    if (String(subject) !== followed && !stage.picker.selected) stage.lookAtAny(subject);
    followed = String(subject);
  });
  return stage;
}

/** @param {GameState} game @param {Stage} stage @param {boolean} animated */
function render(game, stage, animated) {
  const { frame, view, hint, past, mySeats, king } = game;
  const sent = game.isOnItsWay && !past ? game.sending : null;
  let scene = sent ? afterMove(frame.scene, sent.move) : frame.scene;
  if (king)
    scene = withFigure(scene, king, { owner: mySeats[0], name: 'king', letter: 'K', count: 1 });
  const extras = {
    rolled: frame.roll && !past && !sent ? rolledPieces(view.legal) : undefined,
    unsure: sent?.stage === 'slow' ? sent.move.to : null,
    arrows: [...roundArrows(game), ...(hint ? [{ ...hint, colour: HINT_COLOUR }] : [])],
  };
  stage.show(scene, game.isPlacing ? freeSpaces(scene, mySeats[0]) : game.moves, extras, animated);
}

/** On a wheel, several moves pass between two of one's own. @param {GameState} game */
function roundArrows({ view: { round, history, frame }, past, mySeats }) {
  if (past || frame.scene.layout !== 'wheel') return [];
  const others = round.filter(({ ply }) => !mySeats.includes(history[ply].seat));
  return others.map((it) => ({
    ...it,
    colour: `color-mix(in srgb, ${playerColour(frame.scene, history[it.ply].seat)}, #000 45%)`,
  }));
}

/** The squares that a wheel's close-up should show, the best first. @param {GameState} game */
function subjectOf(game) {
  const { frame, hint, moves, sending, isPlacing, mySeats } = game;
  if (frame.scene.layout !== 'wheel') return [];
  if (isPlacing) return [spokesOf(frame.scene)[mySeats[0]].squares[0].name];
  if (hint) return [hint.from, hint.to];
  if (sending) return [sending.move.to];
  const noticed = game.view.round.find(({ ply }) => ply === game.noticed);
  if (noticed && !game.past) return [noticed.to, noticed.from];
  const squares = squaresOf(frame.scene);
  if (!moves.length)
    return squares.filter(({ marks }) => marks.includes('LAST_MOVE')).map(({ name }) => name);
  const own = squares.filter(({ figure }) => figure?.owner === frame.turn);
  return own
    .sort((a, b) => Number(b.figure?.name === 'king') - Number(a.figure?.name === 'king'))
    .map(({ name }) => name);
}

/** @param {GameState} game @param {string} space */
async function place(game, space) {
  const { king } = game;
  if (!king) return game.set({ king: space });
  await game
    .act('place', { king, pawn: space, join: true })
    .finally(() => game.set({ king: null }));
}

/** Says why a click on one's own piece or on a board did nothing. @param {GameState} game @param {Stage} stage @param {string[]} names */
function explain(game, stage, names) {
  const { frame, view, moves, past, mySeats } = game;
  const square = names.map((name) => squareNamed(frame.scene, name)).find((it) => it?.figure);
  if (!square?.figure)
    return moves.length && explainBoard(names, stage, view.variant, frame.position);
  if (!mySeats.includes(square.figure.owner) || view.outcome) return;
  if (past) return toast('An earlier position is shown. Go back to the game to move.');
  if (!moves.length || square.figure.owner !== frame.turn) return;
  const piece = `The ${square.figure.name} on ${square.name}`;
  toast(
    frame.roll ? `${piece} may not move on a ${frame.roll} roll.` : `${piece} has no legal move.`,
  );
}

/** A guess at the scene after a move; unchanged unless the move is a plain one. @param {Scene} scene @param {Legal} move */
function afterMove(scene, { from, to }) {
  const figure = squareNamed(scene, from)?.figure;
  if (!figure || squareNamed(scene, to)?.figure?.owner === figure.owner) return scene;
  const left = figure.count > 1 ? { ...figure, count: figure.count - 1 } : null;
  return withFigure(withFigure(scene, from, left), to, { ...figure, count: 1 });
}

/** @param {Scene} scene @param {number} seat @returns {Legal[]} */
function freeSpaces(scene, seat) {
  const panels = [spokesOf(scene)[seat], ...scene.panels.filter((panel) => panel.kind === 'hub')];
  const free = panels.flatMap((panel) => panel.squares).filter((square) => !square.figure);
  return free.map(({ name }) => ({ move: name, from: null, to: name, choice: null }));
}
