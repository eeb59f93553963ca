// Puts the study board together.

/** @import { Card, Legal } from '../types.js' */
import { post, variantRoute } from '../api.js';
import { explainBoard, settle } from '../board/choose.js';
import { squaresOf } from '../board/picture.js';
import { Stage } from '../board/stage.js';
import { button, h, once } from '../dom.js';
import { iconButton } from '../icons.js';
import { moveField } from '../parts/fields.js';
import { gauge } from '../parts/gauge.js';
import { rules } from '../parts/rules.js';
import { showBoardScreen, stepButtons, tabs } from '../parts/screen.js';
import { arrowsOf, withArrow } from './comment.js';
import { Engine, enginePanel } from './engine.js';
import { findStudy, takeArrival } from './library.js';
import { gamesTab, recordTab, save } from './record-tab.js';
import { reviewTab } from './review-tab.js';
import { Review } from './review.js';
import { START, StudyState } from './state.js';
import { notes, tree } from './tree.js';

const BEST_COLOUR = '#1054b4';
const OTHER_COLOUR = '#1054b455';
const BETTER_COLOUR = '#15781b';

/** @param {string} id @param {number} asked Which of its games. @param {Card[]} cards @param {AbortSignal} signal */
export async function showStudy(id, asked, cards, signal) {
  const study = findStudy(id);
  const index = study?.games.findIndex((game, index) => index >= asked && 'record' in game) ?? -1;
  const entry = study?.games[index];
  if (!study || !entry || 'error' in entry) throw new Error('this browser has no such study');
  const card = cards.find((it) => it.id === entry.variant);
  if (!card) throw new Error('this server does not offer that game');
  const { reviewed, path = START } = takeArrival();
  const shown = await post(
    'study',
    { record: entry.record, path, whole: true },
    { signal, slow: true },
  );

  const state = new StudyState(id, study, index, shown, signal);
  const review = new Review(state);
  const engine = new Engine(state, () => review.isRunning || review.isAsking);
  const stage = studyStage(state, engine, review);
  const bar = state.shownIn(h('div', { class: 'gauge' }), () => [
    engine.isOn && gauge(engine.found, stage, state.shown.seats),
  ]);
  const typed = moveField((text) => state.edit({ moves: [text] }));
  const pages = {
    Moves: h('div', { class: 'move-tab' }, tree(state, review), passes(state), notes(state), typed),
    Review: reviewTab(review),
    Games: study.games.length > 1 && gamesTab(state, cards),
    Record: recordTab(state, card),
    Rules: rules(variantRoute(card.id)),
  };
  const isNewFile =
    study.games.length > 1 && !/\/\d+$/.test(location.hash.slice(`#/study/${id}`.length));
  const first = (reviewed && 'Review') || (isNewFile ? 'Games' : 'Moves');
  const frame = { style: 'study', stage, gauge: bar, signal };
  showBoardScreen(
    card.title,
    frame,
    enginePanel(engine),
    tabs(pages, first),
    controls(state, stage),
  );
  if (reviewed) review.run();
}

/** @param {StudyState} state @param {Engine} engine @param {Review} review */
function studyStage(state, engine, review) {
  /** @type {Stage} */
  const stage = new Stage(state.shown.scene, {
    missed: (names) => explainBoard(names, stage, state.whole.variant, state.shown.position),
    drew: (from, to) => state.annotate({ comment: withArrow(state.comment, from, to) }),
    async picked(moves) {
      const { path, turn } = state.shown;
      const move = await settle(moves, stage, turn ?? 0);
      if (move)
        await (review.isAsking ? review.attempt(move) : state.edit({ moves: [move.move] }, path));
    },
  });
  stage.face(state.study.viewer);
  let followed = '';
  state.watch(() => {
    const { scene, path } = state.shown;
    const arrows = review.isAsking
      ? []
      : [...advisedArrows(state, engine, review), ...arrowsOf(state.comment, scene)];
    stage.show(scene, allowedMoves(state, review), { arrows });
    const moved = squaresOf(scene).filter(({ marks }) => marks.includes('LAST_MOVE'));
    if (path !== followed) stage.lookAtAny(moved.map(({ name }) => name));
    followed = path;
  });
  return stage;
}

/** Another try is made on the roll that the move was played on. @param {StudyState} state @param {Review} review @returns {Legal[]} */
function allowedMoves({ shown: { legal } }, { isAsking, exercise, judged }) {
  if (!isAsking || !exercise) return legal;
  const roll = legal.find(({ move }) => move === judged[exercise.ply]?.played.move)?.roll;
  return legal.filter((move) => move.roll === roll);
}

/** After a bad move, the better one; otherwise the first moves of the engine's lines. @param {StudyState} state @param {Engine} engine @param {Review} review */
function advisedArrows({ shown: { path } }, { found }, { judged }) {
  const verdict = judged[Number(path) - 1];
  if (verdict?.lapse) return [{ ...verdict.best, colour: BETTER_COLOUR }];
  return (found?.lines ?? []).map(({ moves }, rank) => ({
    ...moves[0],
    colour: rank ? OTHER_COLOUR : BEST_COLOUR,
  }));
}

/** The moves that no click on the board makes, and a warning if the study is not safe. @param {StudyState} state */
function passes(state) {
  return state.shownIn(h('div', { class: 'details' }), () => [
    state.shown.legal
      .filter(({ to }) => !to)
      .map(({ move, choice }) => button(choice ?? 'Pass', () => state.edit({ moves: [move] }))),
    !state.isKept &&
      h(
        'p',
        { class: 'problem' },
        'This browser has no room for the study. Save it before you leave.',
      ),
  ]);
}

/** @param {StudyState} state @param {Stage} stage */
function controls(state, stage) {
  const flip = () => {
    stage.face((stage.viewer + 1) % Math.max(2, state.shown.seats));
    state.changed();
  };
  const draw = () => {
    stage.isDrawing = !stage.isDrawing;
    state.changed();
  };
  return state.shownIn(h('div', { class: 'controls' }), () => {
    const { place, shown, canUndo } = state;
    const { children: rivals } = state.placeAt(place.parent ?? '');
    const step = (/** @type {number} */ steps) => state.step(steps);
    const sidestep = (/** @type {1 | -1} */ way, /** @type {string} */ key) =>
      rivals.length > 1 &&
      h('button', { hidden: true, 'aria-keyshortcuts': key, onclick: () => state.sidestep(way) });
    const actions = [
      iconButton(
        'undo',
        'Undo',
        once(() => state.undo()),
        { captioned: true, key: 'u', disabled: !canUndo },
      ),
      iconButton('pen', 'Arrows', draw, { captioned: true, pressed: stage.isDrawing }),
      iconButton(
        'promote',
        'Promote',
        once(() => state.edit('promote', shown.path)),
        { captioned: true, disabled: !shown.path.includes('.') },
      ),
      iconButton(
        'delete',
        'Delete',
        once(() => state.edit('delete', shown.path)),
        { captioned: true, disabled: !place.twig },
      ),
      iconButton(
        'save',
        'Save',
        once(() => save(state)),
        { captioned: true },
      ),
    ];
    return [
      stepButtons({
        canGoBack: shown.path !== START,
        canGoOn: place.children.length > 0,
        step,
        flip,
      }),
      h('div', { class: 'actions' }, actions, sidestep(-1, 'ArrowUp'), sidestep(1, 'ArrowDown')),
    ];
  });
}
