// The names and clocks above and below the board, or the list of a many-player game.

/** @import { Stage } from '../board/stage.js' */
/** @import { GameState } from './state.js' */
import { playerIcon } from '../board/piece.js';
import { h, patch } from '../dom.js';
import { now } from '../transport.js';
import { clockText } from '../words.js';
import { armyOf } from './wheel.js';

const TICK_MS = 100;
const LOW_MS = 20_000;

/** The far player and the near one; of many, all in the order of the turn list. @param {GameState} game @param {Stage} stage */
export function players(game, stage) {
  const far = game.shownIn(h('div', { class: 'far', tabindex: game.isDuel ? null : 0 }), () => {
    if (game.isDuel) return [playerLine(game, 1 - stage.viewer)];
    const order = new Set([...(game.view.table?.turn_list ?? []), ...game.view.seats.keys()]);
    return [...order].map((seat) => playerLine(game, seat));
  });
  const near = game.shownIn(h('div', { class: 'near' }), () => [
    game.isDuel && playerLine(game, stage.viewer),
  ]);
  const timer = setInterval(() => {
    for (const clock of [...far.querySelectorAll('.clock'), ...near.querySelectorAll('.clock')]) {
      patch(clock, clockFace(game, Number(clock.getAttribute('data-seat'))));
    }
  }, TICK_MS);
  game.signal.addEventListener('abort', () => clearInterval(timer));
  return { far, near };
}

/** @param {GameState} game @param {number} seat */
function playerLine(game, seat) {
  const { view, frame, mySeats } = game;
  const { kind, name } = view.seats[seat];
  const { scene } = view.frame;
  const isMine = mySeats.length === 1 && mySeats[0] === seat;
  const shown = kind === 'open' ? 'Open seat' : !name && isMine ? 'You' : game.nameOf(seat);
  const note = [name && isMine && 'you', standing(game, seat)].filter(Boolean).join(' · ');
  const face = clockFace(game, seat);
  return h(
    'div',
    {
      class: `player ${kind} ${frame.turn === seat && !view.gathering ? 'to-move' : ''}`,
      'data-key': seat,
    },
    playerIcon(scene, seat),
    h('bdi', { class: 'name', title: shown }, shown),
    h('span', { class: 'note' }, note),
    face && h('span', { class: 'clock', role: 'timer', 'data-seat': seat }, face),
  );
}

/** @param {GameState} game @param {number} seat */
function clockFace({ view: { clocks, table } }, seat) {
  const isRunning = table ? table.turn_list[0] === seat : clocks?.running === seat;
  const whole = table
    ? isRunning && table.deadline && table.deadline * 1000
    : clocks?.left_ms[seat];
  if (typeof whole !== 'number') return null;
  const left = Math.max(0, isRunning ? whole - Math.max(0, now() - (clocks?.since ?? 0)) : whole);
  return h(
    'span',
    { class: `time ${isRunning ? 'running' : ''} ${left < LOW_MS ? 'low' : ''}` },
    clockText(left),
  );
}

/** @param {GameState} game @param {number} seat */
function standing({ view: { table, outcome, frame } }, seat) {
  if (outcome) return outcome.winner === seat && 'winner';
  if (table && !table.placed[seat]) return 'no pieces yet';
  if (table && !table.turn_list.includes(seat)) return 'not on the turn list';
  return frame.scene.layout === 'wheel' && !armyOf(frame.scene, seat).includes('king') && 'no king';
}
