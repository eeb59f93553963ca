// Boards above one another, in perspective.
//
// A true model hides a third of the pieces behind the movable boards. So those are drawn swung out
// on their arms, clear of the fixed ones, and the levels move apart as far as the camera needs.

/** @import { Panel, Scene } from '../types.js' */
/** @import { Label, Layer, Picture, Point, Tag } from './picture.js' */
import { svg } from '../dom.js';
import { boxAround, extent, pointList, rectangle, spot } from './picture.js';

/** @typedef {{ turn: number, tilt: number }} Camera Degrees around the stack, and above its level. */
/** @typedef {(file: number, rank: number, up?: number) => { at: Point, scale: number }} Lens */

/**
 * @typedef {object} Mount A panel, as the camera sees it.
 * @property {Panel} panel
 * @property {Lens} lens For points on the panel.
 * @property {Lens} base For points on its fixed board.
 * @property {number} outward 1 if it is swung out to higher files, -1 if to lower.
 */

/** @param {boolean} flipped @returns {Camera} */
export const usualCamera = (flipped) => ({ turn: flipped ? 172 : -8, tilt: 37 });

const CAMERA_DISTANCE = 42;
const SWING = 1.55;
const ARM_HEIGHT = 0.3;
/** How far a piece stands up over the far edge of its square. */
const PIECE_RISE = 0.45;
/** Perspective widens the near end of a level, and narrows the far end of the one below. */
const PERSPECTIVE_ALLOWANCE = 1.12;
const THICKNESS = 0.16;
/** The steps of `height` from one fixed board to the next, and the ranks that it lies further on. */
const LEVEL_HEIGHT = 4;
const LEVEL_STAGGER = 2;

/** The fixed board that a panel is, or belongs to, from 0 at the bottom. @param {Panel} panel */
export const levelOf = ({ height }) => Math.floor((height + 1) / LEVEL_HEIGHT);

/** @param {Scene} scene @param {Camera} camera @returns {Picture} */
export function stackPicture(scene, camera) {
  const [file, rank, files, ranks] = extent(scene.panels.flatMap((panel) => panel.squares));
  const mounts = scene.panels.map((it) => mount(it, camera, [file + files / 2, rank + ranks / 2]));
  const nearness = (/** @type {Mount} */ { panel, lens }) => lens(...middleOf(panel)).at[1];
  mounts.sort((a, b) => a.panel.height - b.panel.height || nearness(a) - nearness(b));
  const layers = mounts.map(panelLayer);
  const tags = mounts.filter(({ panel }) => panel.kind !== 'board').map(tag);
  const points = layers.flatMap(({ spots }) => spots.flatMap((it) => it.points));
  return { box: boxAround([...points, ...tags.map(({ at }) => at)], 0.65), layers, tags };
}

/** @param {Panel} panel @returns {Point} */
export function middleOf({ squares }) {
  const [file, rank, files, ranks] = extent(squares);
  return [file + files / 2, rank + ranks / 2];
}

/** @param {Panel} panel @param {Camera} camera @param {Point} middle @returns {Mount} */
function mount(panel, camera, middle) {
  const base = levelLens(camera, middle, levelOf(panel));
  if (panel.kind === 'board') return { panel, lens: base, base, outward: 0 };
  const outward = Math.sign(middleOf(panel)[0] - middle[0]);
  const raised = panel.hanging ? -ARM_HEIGHT : ARM_HEIGHT;
  /** @type {Lens} */
  const lens = (file, rank, up = 0) => base(file + outward * SWING, rank, up + raised);
  return { panel, lens, base, outward };
}

/** @param {Camera} camera @param {Point} middle @param {number} level @returns {Lens} */
function levelLens(camera, middle, level) {
  const [turn, tilt] = [camera.turn, camera.tilt].map((degrees) => (degrees * Math.PI) / 180);
  // On the screen, a level takes the depth of its board and the movable ones, however they hang.
  const [along, across] = [Math.cos(turn), Math.sin(turn)].map(Math.abs);
  const depth = Math.max(6 * along + 2 * across, 2 * along + (6 + 2 * SWING) * across);
  const span = depth * Math.sin(tilt) + 2 * ARM_HEIGHT * Math.cos(tilt) + PIECE_RISE;
  const room = span * PERSPECTIVE_ALLOWANCE;
  const rise = (room - LEVEL_STAGGER * Math.cos(turn) * Math.sin(tilt)) / Math.cos(tilt);
  return (file, rank, up = 0) => {
    const [x, y, z] = [file - middle[0], rank - middle[1], (level - 1) * rise + up];
    const right = x * Math.cos(turn) - y * Math.sin(turn);
    const away = x * Math.sin(turn) + y * Math.cos(turn);
    const scale = CAMERA_DISTANCE / (CAMERA_DISTANCE + away * Math.cos(tilt) - z * Math.sin(tilt));
    return { at: [right * scale, -(away * Math.sin(tilt) + z * Math.cos(tilt)) * scale], scale };
  };
}

/** @param {Mount} mounted @returns {Layer} */
function panelLayer(mounted) {
  const { panel, lens } = mounted;
  const project = (/** @type {Point[]} */ points, up = 0) => points.map((it) => lens(...it, up).at);
  const spots = panel.squares.map((square) => {
    const size = 0.92 * lens(square.file + 0.5, square.rank + 0.5).scale;
    const placed = spot(square, project(rectangle(square.file, square.rank)), size);
    return { ...placed, lift: 0.25 * size, panel: panel.kind === 'board' ? undefined : panel };
  });
  spots.sort((a, b) => a.centre[1] - b.centre[1]);
  if (panel.kind === 'pin') return { spots, panel, style: 'pin', under: [arm(mounted)] };

  const [file, rank, files, ranks] = extent(panel.squares);
  const rim = rectangle(file - 0.06, rank - 0.06, files + 0.12, ranks + 0.12);
  const [top, bottom] = [project(rim), project(rim, -THICKNESS)];
  const sides = top.map((_, i) => [top[i], top[(i + 1) % 4], bottom[(i + 1) % 4], bottom[i]]);
  const under = [
    ...(panel.kind === 'movable' ? [arm(mounted)] : []),
    ...sides.map((side) => svg('polygon', { class: 'edge', points: pointList(side) })),
    svg('polygon', { class: 'rim', points: pointList(top) }),
  ];
  return {
    spots,
    panel,
    style: `${panel.kind} held-${panel.owner}`,
    under,
    labels: labels(mounted),
  };
}

/** From a corner of the fixed board to a movable one; only a stud on a free pin. @param {Mount} mounted */
function arm({ panel, lens, base }) {
  const pin = middleOf(panel);
  const height = panel.hanging ? -ARM_HEIGHT : ARM_HEIGHT;
  const rest = panel.kind === 'pin' ? [base(...pin, 0.12)] : [base(...pin, height), lens(...pin)];
  const points = [base(...pin), ...rest].map(({ at }) => at);
  return svg('polyline', { class: 'post', points: pointList(points) });
}

/** A pin's handle lies on it, and a board's stands on its outer side. @param {Mount} mounted @returns {Tag} */
function tag({ panel, lens, outward }) {
  const [file, rank] = middleOf(panel);
  return {
    at: lens(file + (panel.kind === 'pin' ? 0 : outward * 1.5), rank).at,
    panel,
    size: 0.3,
  };
}

/** Files along the nearer end; on a fixed board, its ranks and name too. @param {Mount} mounted */
function labels({ panel, lens }) {
  const [file, rank, files, ranks] = extent(panel.squares);
  /** @type {(file: number, rank: number, text: string) => Label} */
  const label = (x, y, text) => ({ at: lens(x, y, -0.1).at, text, size: 0.27, style: 'outside' });
  const low = (/** @type {number} */ x, /** @type {number} */ y) => lens(x, y).at[1];
  const nearRank = low(file, rank) > low(file, rank + ranks) ? rank - 0.45 : rank + ranks + 0.45;
  const fileLabels = panel.files.map(([index, text]) => label(index + 0.5, nearRank, text));
  if (panel.kind !== 'board') return fileLabels;
  const sides = [file - 0.27, file + files + 0.27].sort((a, b) => low(b, rank) - low(a, rank));
  const name = label(sides[1] + Math.sign(sides[1] - file) * 0.12, rank + ranks / 2, panel.name);
  return [
    ...fileLabels,
    ...panel.ranks.map(([index, text]) => label(sides[0], index + 0.5, text)),
    { ...name, size: 0.4, style: 'outside level' },
  ];
}
