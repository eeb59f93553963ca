// In random positions on a phone, every piece can be seen and every legal move made by taps.
// `POSITIONS` says how many of each game.

import assert from 'node:assert/strict';

const POSITIONS = Number(process.env.POSITIONS ?? 2);
const GAMES = [
  ['omega', 2],
  ['tencubed', 2],
  ['trid', 2],
  ['trid-meder', 2],
  ['casual', 2],
  ['chess', 2],
  ['wheel', 3],
  ['wheel', 8],
];
const MOST_PLIES = 150;
const MOST_SKIPPED = 12;

/** Views from games of seeded random moves. A die still falls as it will. */
async function randomViews(site, variant, players) {
  let seed = 1;
  const below = (count) => (seed = (seed * 48_271) % 2_147_483_647) % count;
  const views = [];
  while (views.length < POSITIONS) {
    const game = await site.create(variant, { seats: Array(players).fill('me') });
    let view = await game.view();
    for (let ply = 0; ply < MOST_PLIES && view.legal.length && views.length < POSITIONS; ply++) {
      if (!below(MOST_SKIPPED)) views.push(view);
      view = await game.act({
        action: 'move',
        move: view.legal[below(view.legal.length)].move,
        ply,
      });
    }
  }
  return views;
}

/** Shows each view on the page's own stage, and taps the ends of each legal move, off their middles. */
export async function reachAll(person, views, pixels) {
  const total = { faults: [], moves: 0 };
  for (const { frame, legal } of views) {
    const faults = await person.page.evaluate(reachInPage, [frame, legal, pixels, person.touches]);
    total.faults.push(...faults.map((fault) => `${frame.position}: ${fault}`));
    total.moves += legal.filter(({ to }) => to).length;
  }
  return total;
}

async function reachInPage([{ scene, turn }, legal, pixels, touches]) {
  const { Stage } = await import('./board/stage.js');
  let picked;
  const stage = new Stage(scene, { picked: (moves) => (picked = moves) });
  document.querySelector('.stage').replaceWith(stage.element);
  stage.face(turn);
  stage.show(scene, legal, {}, false);
  const surface = stage.surfaces[scene.layout === 'wheel' ? 1 : 0];
  const faults = [];

  /** The middle of a target, if all of a square of `pixels` around it is on the screen and means it. */
  const find = (name) => {
    const element = () =>
      surface.element.querySelector(`[data-square="${name}"], [data-panel="${name}"]`);
    if (!element()) {
      const board = scene.panels.find(({ squares }) => squares.some((it) => it.name === name));
      stage.element.querySelector(`[aria-label="Board ${board.name}"]`).click();
    }
    const { left, top, width, height } = element().getBoundingClientRect();
    const corner = (x, y) => ({
      clientX: left + (width + x * (pixels - 1)) / 2,
      clientY: top + (height + y * (pixels - 1)) / 2,
    });
    const corners = [corner(-1, -1), corner(1, -1), corner(-1, 1), corner(1, 1)];
    const means = (point) =>
      document.elementFromPoint(point.clientX, point.clientY) === surface.element &&
      surface.namesAt(point)[0] === name;
    if (Math.min(width, height) < pixels || !corners.every(means))
      faults.push(`${name} is small or covered`);
    return corners[name.length % 4];
  };
  const tap = (name) => {
    const where = { ...find(name), pointerId: 1, pointerType: touches ? 'touch' : 'mouse' };
    for (const type of ['pointerdown', 'pointerup'])
      surface.element.dispatchEvent(new PointerEvent(type, where));
  };

  for (const { name, figure } of scene.panels.flatMap(({ squares }) => squares)) {
    if (figure && find(name) && !surface.element.querySelector(`[data-piece="${name}"]`))
      faults.push(`${name} is not drawn`);
  }
  const { picker } = stage;
  const { changed } = picker.listeners;
  const movesByStart = Map.groupBy(
    legal.filter(({ to }) => to),
    ({ from }) => from,
  );
  for (const [from, moves] of movesByStart) {
    tap(from);
    const { selected } = picker;
    // Redrawing takes most of the time, and a piece's moves all start from the same drawing.
    picker.listeners.changed = () => {};
    for (const move of moves) {
      picked = [];
      if (move.choice === 'invert') stage.element.querySelector('.tools .primary').click();
      else tap(move.to);
      if (!picked.includes(move)) faults.push(`${move.move} cannot be made`);
      picker.select(selected);
    }
    picker.listeners.changed = changed;
    picker.select(null);
  }
  return [...new Set(faults)];
}

export const phoneTests = Object.fromEntries(
  GAMES.map(([variant, players]) => [
    `every piece and move is in reach in ${variant} for ${players}`,
    async (person, site, _, context) => {
      const views = await randomViews(site, variant, players);
      await person.visit(`game/${views[0].id}`);
      const { faults, moves } = await reachAll(person, views, 24);
      assert.deepEqual(faults, []);
      assert.ok(moves >= POSITIONS);
      context.diagnostic(`${views.length} positions, ${moves} moves`);
    },
  ]),
);
