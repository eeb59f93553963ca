// The review as it is shown: a graph, each side's bad moves, and the words of another try.

/** @import { Child } from '../dom.js' */
/** @import { Judged } from '../types.js' */
/** @import { Review } from './review.js' */
import { playerColour, playerIcon } from '../board/piece.js';
import { button, h, svg } from '../dom.js';
import { scoreOf } from '../parts/gauge.js';
import { capital, counted } from '../words.js';
import { isKnown } from './library.js';
import { LAPSE_SIGNS } from './review.js';

const [WIDTH, HEIGHT] = [340, 100];

/** @param {Review} review */
export function reviewTab(review) {
  return review.state.shownIn(h('div', { class: 'sheet review', tabindex: 0 }), () => {
    const { judged, moves, isRunning, failure, exercise } = review;
    if (exercise) return exerciseWords(review, exercise);
    if (!moves.length) return [h('p', {}, 'There are no moves to review yet.')];
    const isDone = judged.length >= moves.length;
    const seats = [...Array(review.state.shown.seats).keys()];
    return [
      judged.length > 0
        ? graph(review)
        : h(
            'p',
            {},
            'The engine looks at each move of the main line, and finds those that lost the most.',
          ),
      failure && h('p', { class: 'problem' }, failure),
      isRunning &&
        h('progress', { value: judged.length, max: moves.length, 'aria-label': 'Moves reviewed' }),
      !isRunning &&
        !isDone &&
        button(
          judged.length ? 'Review the rest' : 'Review this game',
          () => review.run(),
          'primary',
        ),
      judged.length > 0 && seats.map((seat) => lapsesOf(review, seat)),
    ];
  });
}

/** Of two players, the first's chance of winning; of more, each one's own. @param {Review} review */
function graph({ judged, moves, state }) {
  const { scene, seats, path } = state.shown;
  const x = (/** @type {number} */ plies) => (plies / moves.length) * WIDTH;
  const points = judged.flatMap((it, ply) => {
    const score = it && scoreOf(it, seats);
    return score
      ? { seat: score.seat, cx: x(ply + 1), cy: (1 - score.share) * HEIGHT, lapse: it.lapse }
      : [];
  });
  const course = (/** @type {number} */ seat) =>
    points
      .filter((it) => it.seat === seat)
      .map(({ cx, cy }) => `${cx},${cy}`)
      .join(' ');
  const area = `0,${HEIGHT} 0,${points[0]?.cy ?? 0} ${course(0)} ${points.at(-1)?.cx ?? 0},${HEIGHT}`;
  const courses = [...Array(seats).keys()].map((seat) =>
    svg('polyline', { points: course(seat), stroke: playerColour(scene, seat) }),
  );
  const onclick = (
    /** @type {MouseEvent & { currentTarget: Element }} */ { clientX, currentTarget },
  ) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return state.goTo(String(Math.round(((clientX - left) / width) * moves.length)));
  };
  const here = x(Number.parseInt(path));
  const about =
    seats === 2
      ? `${scene.players[0]}’s chance of winning, move by move`
      : 'Each player’s chance of winning, move by move';
  const drawing = svg(
    'svg',
    {
      class: 'graph',
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: 'img',
      'aria-label': about,
      onclick,
    },
    seats === 2 ? svg('polygon', { points: area }) : courses,
    svg('path', { class: 'even', d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    svg('path', { class: 'here', d: `M${here} 0V${HEIGHT}` }),
    points.map(({ cx, cy, lapse }) => lapse && svg('circle', { class: lapse, cx, cy, r: 3.5 })),
  );
  return h('figure', {}, drawing, h('figcaption', { class: 'aside' }, about));
}

/** @param {Review} review @param {number} seat */
function lapsesOf(review, seat) {
  const { judged, moves, state } = review;
  const { scene, seats, path } = state.shown;
  const own = judged.flatMap((it, ply) =>
    it?.lapse && it.turn === seat ? { ...it, lapse: it.lapse, ply } : [],
  );
  const count = (/** @type {string} */ lapse, plural = `${lapse}s`) =>
    counted(own.filter((it) => it.lapse === lapse).length, lapse, plural);
  const tag = state.whole.tags[seats === 2 ? ['White', 'Black'][seat] : `Player${seat + 1}`];
  const rows = own.map(({ ply, lapse, played, best }) => {
    const attributes = {
      type: 'button',
      class: `move ${lapse}`,
      'aria-current': path === String(ply + 1) && 'step',
    };
    const words = [
      h('b', {}, `${moves[ply].label} ${played.text}${LAPSE_SIGNS[lapse]}`),
      h('span', {}, ` ${best.text} was better`),
    ];
    const link = h(
      'button',
      { ...attributes, title: capital(lapse), onclick: () => state.goTo(String(ply + 1)) },
      words,
    );
    return h(
      'li',
      { 'data-key': ply },
      link,
      button('Try again', () => review.tryAgain(ply), 'small'),
    );
  });
  return h(
    'section',
    { class: 'lapses' },
    h('h2', {}, playerIcon(scene, seat), h('bdi', {}, isKnown(tag) ? tag : scene.players[seat])),
    h(
      'p',
      { class: 'aside' },
      [count('blunder'), count('mistake'), count('inaccuracy', 'inaccuracies')].join(' · '),
    ),
    rows.length > 0 && h('ul', {}, rows),
  );
}

/** @param {Review} review @param {NonNullable<Review['exercise']>} exercise @returns {Child[]} */
function exerciseWords(review, { ply, tried, isSolved }) {
  const { played, turn, lapse } = /** @type {Judged} */ (review.judged[ply]);
  const next = review.judged.findIndex((it, later) => later > ply && it?.lapse && it.turn === turn);
  const task = `${played.text} was ${lapse === 'inaccuracy' ? 'an' : 'a'} ${lapse}. Find a better move for ${review.state.shown.scene.players[turn]}.`;
  const verdict =
    tried &&
    (isSolved
      ? `Yes, ${tried.played.text} is a good move.`
      : `${tried.played.text} is not it. Try another.`);
  return [
    h(
      'div',
      { class: 'exercise', 'aria-live': 'polite' },
      !isSolved && h('p', {}, task),
      h('p', { class: `headline ${isSolved ? 'urgent' : ''}` }, verdict),
    ),
    h(
      'div',
      { class: 'buttons' },
      !isSolved && button('Show the answer', () => review.showBetter(ply)),
      next >= 0 && button('Next mistake', () => review.tryAgain(next), isSolved ? 'primary' : ''),
      button('Back to the review', () => review.state.goTo(String(ply + 1))),
    ),
  ];
}
