// Moving about a drawing with the arrow keys.

/** @import { Picker } from './picker.js' */
/** @import { Point } from './picture.js' */
/** @import { Surface } from './surface.js' */
import { isShown } from './draw.js';

/** @type {Record<string, Point | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Surface} surface @param {Picker} picker @param {(cursor: string | null) => void} onCursor */
export function listenToKeys(surface, picker, onCursor) {
  const { element } = surface;
  const point = (/** @type {string | null} */ name) => {
    surface.cursor = name;
    onCursor(name);
  };
  element.addEventListener('focus', () => {
    const first = picker.selected ?? [...picker.sources, ...picker.targets][0];
    const places = stops(surface);
    point(places.find(({ name }) => name === first)?.name ?? places[0].name);
  });
  element.addEventListener('blur', () => point(null));
  // After a click the arrow keys still step through the game.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  element.addEventListener('keydown', (event) => {
    const direction = DIRECTIONS[event.key];
    if (direction) point(step(surface, direction));
    else if (event.key === 'Enter' || event.key === ' ') picker.click(surface.cursor);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** @param {Surface} surface */
function stops({ picture, lit }) {
  const layers = picture.layers.filter(({ panel }) => panel?.kind !== 'pin');
  const spots = layers.flatMap((layer) => layer.spots);
  return [
    ...spots.map((it) => ({ name: it.square.name, at: it.centre })),
    ...picture.tags
      .filter((tag) => isShown(tag, lit))
      .map(({ panel, at }) => ({ name: panel.name, at })),
  ];
}

/** The nearest stop in a direction; straight ahead counts as nearer. @param {Surface} surface @param {Point} direction */
function step(surface, [dx, dy]) {
  const places = stops(surface);
  const here = places.find(({ name }) => name === surface.cursor) ?? places[0];
  const costs = places.map(({ name, at }) => {
    const [x, y] = [at[0] - here.at[0], at[1] - here.at[1]];
    const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
    return { name, cost: ahead > 0.05 ? ahead + 2 * aside : Infinity };
  });
  return costs.reduce((a, b) => (b.cost < a.cost ? b : a), { name: here.name, cost: Infinity })
    .name;
}
