// Where things go in a drawing of a scene. The unit is about one square, and y grows downward.

/** @import { Figure, Panel, Scene, Square } from '../types.js' */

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
 * @property {Panel} [panel] The movable board or pin that a click on it also means.
 *
 * @typedef {{ at: Point, text: string, size: number, style: string }} Label
 * @typedef {{ at: Point, panel: Panel, size: number, extent?: Point }} Tag A handle with a panel's name.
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

/** The part of a convex outline that is nearer to `own` than to `other`. @param {Point[]} points @param {Point} own @param {Point} other */
export function nearerPart(points, own, other) {
  const lead = (/** @type {Point} */ point) =>
    distance(point, other) ** 2 - distance(point, own) ** 2;
  return points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length];
    const kept = lead(from) >= 0 ? [from] : [];
    if (lead(from) * lead(to) >= 0) return kept;
    const share = lead(from) / (lead(from) - lead(to));
    /** @type {Point} */
    const crossing = [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
    return [...kept, crossing];
  });
}

/** The shortest side of an outline. @param {Point[]} points */
export const shortestSide = (points) =>
  Math.min(...points.map((point, index) => distance(point, points[(index + 1) % points.length])));

/** @param {Scene} scene */
export const squaresOf = (scene) => scene.panels.flatMap((panel) => panel.squares);

/** @param {Scene} scene @param {string | null} name */
export const squareNamed = (scene, name) => squaresOf(scene).find((it) => it.name === name);

/** The same scene, with something else on a square. @param {Scene} scene @param {string | null} name @param {Figure | null} figure @returns {Scene} */
export function withFigure(scene, name, figure) {
  const panels = scene.panels.map((panel) => ({
    ...panel,
    squares: panel.squares.map((square) => (square.name === name ? { ...square, figure } : square)),
  }));
  return { ...scene, panels };
}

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
