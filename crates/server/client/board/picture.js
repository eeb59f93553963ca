// Where things go in a drawing of a scene. The unit is about one square, and y grows downward.

/** @import { Panel, Square } from '../types.js' */

/**
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Spot One square in the drawing. A square may have several.
 * @property {Square} square
 * @property {Point[]} points Its outline.
 * @property {Point} centre
 * @property {number} size The size of a piece on it.
 * @property {number} [lift] How far above the centre a standing piece's middle is.
 * @property {string} [badge] The name of its level.
 * @property {boolean} [echo] Whether it repeats a square that is drawn elsewhere.
 * @property {Panel} [panel] The movable board or pin that a click on it also means.
 *
 * @typedef {{ at: Point, text: string, size: number, style: string }} Label
 * @typedef {{ at: Point, panel: Panel, size: number }} Tag A handle with a panel's name.
 *
 * @typedef {object} Layer Things that are drawn together, over earlier layers.
 * @property {Spot[]} spots From far to near.
 * @property {string} [style]
 * @property {SVGElement[]} [under]
 * @property {SVGElement[]} [over]
 * @property {Label[]} [labels]
 * @property {Panel} [panel]
 *
 * @typedef {{ box: number[], layers: Layer[], tags: Tag[] }} Picture
 */

/** @param {number} x @param {number} y @returns {Point[]} */
export function rectangle(x, y, width = 1, height = 1) {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** Left, top, width and height around `points`. @param {Point[]} points */
export function boxAround(points, margin = 0) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
}

/** The first file and rank of `squares`, and how many of each they span. @param {Square[]} squares */
export function extent(squares) {
  return boxAround(squares.flatMap(({ file, rank }) => rectangle(file, rank)));
}

/** @param {Square} square @param {Point[]} points @param {number} size @returns {Spot} */
export function spot(square, points, size) {
  const mean = (/** @type {0 | 1} */ axis) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { square, points, centre: [mean(0), mean(1)], size };
}

/** @param {Point[]} points */
export const pointList = (points) =>
  points.map((point) => point.map((n) => n.toFixed(3))).join(' ');

/** Whether a convex outline contains a point. @param {Point[]} points @param {Point} point */
export function contains(points, [x, y]) {
  const sides = points.map(([ax, ay], index) => {
    const [bx, by] = points[(index + 1) % points.length];
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
  });
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
}

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {Picture} picture */
export const spotsOf = (picture) => picture.layers.flatMap((layer) => layer.spots);

/** Every place where a square or panel is drawn. @param {Picture} picture @param {string | null} name */
export function placesOf(picture, name) {
  const spots = spotsOf(picture).filter((it) => it.square.name === name);
  const tags = picture.tags.filter((tag) => tag.panel.name === name);
  return [...spots.map((it) => it.centre), ...tags.map((tag) => tag.at)];
}

/** The place of `name` that is nearest to `point`. @param {Picture} picture @param {string | null} name @param {Point} point */
export function nearestPlace(picture, name, point) {
  return placesOf(picture, name)
    .sort((a, b) => distance(a, point) - distance(b, point))
    .at(0);
}
