// Boards above one another, in perspective.

/** @import { Panel, Scene } from '../types.js' */
/** @import { Label, Layer, Picture, Point, Tag } from './picture.js' */
import { svg } from '../dom.js';
import { boxAround, extent, pointList, rectangle, spot } from './picture.js';

/** @typedef {{ turn: number, tilt: number }} Camera Degrees around the stack, and above its level. */
/** @typedef {(file: number, rank: number, height: number) => { at: Point, scale: number }} Lens */

/** @param {boolean} flipped @returns {Camera} */
export const usualCamera = (flipped) => ({ turn: flipped ? 118 : -32, tilt: flipped ? 28 : 32 });

const CAMERA_DISTANCE = 45;
/** Squares for each step of a panel's height. */
const RISE = 0.95;
const THICKNESS = 0.13;

/** @param {Scene} scene @param {Camera} camera @returns {Picture} */
export function stackPicture(scene, camera) {
  const [file, rank, files, ranks] = extent(scene.panels.flatMap((panel) => panel.squares));
  const middle = /** @type {Point} */ ([file + files / 2, rank + ranks / 2]);
  const lens = makeLens(camera, middle);
  const nearness = (/** @type {Panel} */ { squares: [it], height }) =>
    lens(it.file, it.rank, height).scale;
  const panels = [...scene.panels].sort((a, b) => a.height - b.height || nearness(a) - nearness(b));
  const layers = panels.map((panel) => panelLayer(panel, lens));
  const tags = panels.filter(({ kind }) => kind !== 'board').map((it) => tag(it, lens));
  const points = layers.flatMap(({ spots }) => spots.flatMap((it) => it.points));
  const [left, top, width, height] = boxAround([...points, ...tags.map(({ at }) => at)], 0.55);
  return { box: [left, top - 0.2, width, height], layers, tags };
}

/** @param {Camera} camera @param {Point} middle @returns {Lens} */
function makeLens(camera, middle) {
  const [turn, tilt] = [camera.turn, camera.tilt].map((degrees) => (degrees * Math.PI) / 180);
  return (file, rank, height) => {
    const [x, y, z] = [file - middle[0], rank - middle[1], (height - 5) * RISE];
    const across = x * Math.cos(turn) - y * Math.sin(turn);
    const away = x * Math.sin(turn) + y * Math.cos(turn);
    const scale = CAMERA_DISTANCE / (CAMERA_DISTANCE + away * Math.cos(tilt) - z * Math.sin(tilt));
    return { at: [across * scale, -(away * Math.sin(tilt) + z * Math.cos(tilt)) * scale], scale };
  };
}

/** @param {Panel} panel @param {Lens} lens @returns {Layer} */
function panelLayer(panel, lens) {
  const project = (/** @type {Point[]} */ points, drop = 0) =>
    points.map(([file, rank]) => lens(file, rank, panel.height - drop).at);
  const spots = panel.squares.map((square) => {
    const size = lens(square.file + 0.5, square.rank + 0.5, panel.height).scale;
    const placed = spot(square, project(rectangle(square.file, square.rank)), size);
    return { ...placed, lift: 0.27 * size, panel: panel.kind === 'board' ? undefined : panel };
  });
  spots.sort((a, b) => a.centre[1] - b.centre[1]);
  if (panel.kind === 'pin') return { spots, panel, style: 'pin', under: [post(panel, lens)] };

  const [file, rank, files, ranks] = extent(panel.squares);
  const rim = rectangle(file - 0.06, rank - 0.06, files + 0.12, ranks + 0.12);
  const [top, bottom] = [project(rim), project(rim, THICKNESS)];
  const sides = top.map((_, i) => [top[i], top[(i + 1) % 4], bottom[(i + 1) % 4], bottom[i]]);
  const under = [
    ...(panel.kind === 'movable' && !panel.hanging ? [post(panel, lens)] : []),
    ...sides.map((side) => svg('polygon', { class: 'edge', points: pointList(side) })),
    svg('polygon', { class: 'rim', points: pointList(top) }),
  ];
  const over = panel.hanging ? [post(panel, lens)] : [];
  const labels = panel.kind === 'board' ? edgeLabels(panel, lens) : [];
  return { spots, panel, style: `${panel.kind} held-${panel.owner}`, under, over, labels };
}

/** The post between a movable board and the corner of its fixed one. @param {Panel} panel @param {Lens} lens */
function post(panel, lens) {
  const [file, rank, files, ranks] = extent(panel.squares);
  const foot = panel.hanging ? panel.height + 1 : panel.height - 2;
  const head = panel.kind === 'pin' ? foot + 0.16 : panel.height;
  const ends = [foot, head].map((height) => lens(file + files / 2, rank + ranks / 2, height).at);
  return svg('polyline', { class: 'post', points: pointList(ends) });
}

/** @param {Panel} panel @param {Lens} lens @returns {Tag} */
function tag(panel, lens) {
  const [file, rank, files, ranks] = extent(panel.squares);
  const [centre, corners] = [
    [file + files / 2, rank + ranks / 2],
    rectangle(file, rank, files, ranks),
  ];
  const seen = corners.map((corner) => lens(...corner, panel.height).at);
  // It hangs from the board's nearest corner, where it hides no piece.
  const [x, y] = seen.reduce((a, b) => (b[1] > a[1] ? b : a));
  const isPin = panel.kind === 'pin';
  return {
    at: isPin ? lens(centre[0], centre[1], panel.height).at : [x, y + 0.26],
    panel,
    size: 0.3,
  };
}

/** Files and ranks along the two edges that face the viewer, and the level's name. @param {Panel} panel @param {Lens} lens */
function edgeLabels(panel, lens) {
  const [file, rank, files, ranks] = extent(panel.squares);
  const at = (/** @type {number} */ x, /** @type {number} */ y) =>
    lens(x, y, panel.height - 0.1).at;
  const nearRank = at(file, rank)[1] > at(file, rank + ranks)[1] ? rank - 0.4 : rank + ranks + 0.4;
  const nearFile = at(file, rank)[1] > at(file + files, rank)[1] ? file - 0.4 : file + files + 0.4;
  /** @type {(at: Point, text: string) => Label} */
  const label = (at, text) => ({ at, text, size: 0.26, style: 'outside' });
  const [x, y] = rectangle(file, rank, files, ranks)
    .map((it) => at(...it))
    .reduce((a, b) => (b[0] < a[0] ? b : a));
  return [
    ...panel.files.map(([index, text]) => label(at(index + 0.5, nearRank), text)),
    ...panel.ranks.map(([index, text]) => label(at(nearFile, index + 0.5), text)),
    { ...label([x - 0.5, y - 0.1], panel.name), size: 0.46, style: 'outside level' },
  ];
}
